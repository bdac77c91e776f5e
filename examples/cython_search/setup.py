"""Build the search with `python setup.py build_ext --inplace`, then run `python play.py`."""

from Cython.Build import cythonize
from setuptools import Extension, setup

import tacta

search = Extension("flat_search", ["flat_search.pyx"], include_dirs=[tacta.get_include()])
setup(py_modules=[], ext_modules=cythonize(search))
