# The wheel carries the licences of the packages whose headers it compiles in.
if(NOT SKBUILD)
  return()
endif()

set(print_licence [[
import importlib.metadata, sys
files = importlib.metadata.files(sys.argv[1])
licences = [f for f in files if f.parts[0].endswith(".dist-info") and f.stem == "LICENSE"]
print(min(licences, key=lambda f: len(f.parts)).locate().as_posix(), end="")
]])
foreach(package numpy pybind11)
  execute_process(COMMAND ${Python_EXECUTABLE} -X utf8 -c "${print_licence}" ${package}
    OUTPUT_VARIABLE licence ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${licence} DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME ${package}-LICENSE)
endforeach()
