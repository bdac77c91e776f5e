find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_training NO_EXTRAS module.cpp terms.cpp training.cpp)
tacta_cold(module.cpp terms.cpp)
target_link_libraries(_training PRIVATE tacta_engine)
# The generator expression keeps Visual Studio from adding a folder for the configuration.
set_target_properties(_training PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
