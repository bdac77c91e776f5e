find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(pybind11 CONFIG REQUIRED)

# The calls that sit in users' inner loops are at the top, and the rest is in module/.
pybind11_add_module(_core NO_EXTRAS)
tacta_add_rooms(_core HOT . COLD module)
target_include_directories(_core PRIVATE .)
target_link_libraries(_core PRIVATE tacta_engine Python::NumPy)
install(TARGETS _core DESTINATION tacta)
