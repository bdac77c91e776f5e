find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(_core NO_EXTRAS ${binding_sources})
tacta_optimise_lightly("batch|game|module|playouts|search|support" ${binding_sources})
target_link_libraries(_core PRIVATE tacta_engine Python::NumPy)
install(TARGETS _core DESTINATION tacta)
