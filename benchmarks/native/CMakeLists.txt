add_library(plain_uct MODULE plain_uct.cpp $<TARGET_OBJECTS:tacta>)
target_compile_definitions(plain_uct PRIVATE TACTA_EXPORTS)
target_include_directories(plain_uct PRIVATE
  ${PROJECT_SOURCE_DIR}/bindings ${PROJECT_SOURCE_DIR}/bindings/c/include)
target_link_libraries(plain_uct PRIVATE tacta_engine)
set_target_properties(plain_uct PROPERTIES
  PREFIX "" SUFFIX .library LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
