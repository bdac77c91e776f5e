// tacta._core: private to the package, which is its only caller.
#include <pybind11/pybind11.h>

PYBIND11_MODULE(_core, module) { module.doc() = "The compiled core of tacta. Private."; }
