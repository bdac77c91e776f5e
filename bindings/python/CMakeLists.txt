find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(pybind11 CONFIG REQUIRED)

# The calls that sit in users' inner loops are at the top and in hex/, and the rest is in module/.
pybind11_add_module(_core NO_EXTRAS)
tacta_add_folders(_core HOT . hex COLD module)
target_include_directories(_core PRIVATE .)
target_link_libraries(_core PRIVATE tacta_engine Python::NumPy)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(_core PRIVATE LINKER:--wrap=__gxx_personality_v0)  # See shutdown.cpp.
endif()
install(TARGETS _core DESTINATION tacta)
foreach(folder assets/ web/boards web/client web/widget)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION tacta)
endforeach()
