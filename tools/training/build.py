"""Builds the C++ in native/, which only training and fitting use."""

from __future__ import annotations

import functools
import importlib
import multiprocessing
import subprocess
import sys
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "build" / "training"


@functools.cache
def native() -> ModuleType:
    """The module, brought up to date with this checkout. The first build takes a few minutes."""
    import pybind11  # Here, so that tests can be collected without it.

    options = [
        "-DTACTA_TRAINING=ON",
        f"-DPython_EXECUTABLE={sys.executable}",
        f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
    ]
    if multiprocessing.parent_process() is None:  # Workers would build over each other.
        subprocess.run(["cmake", "-S", ROOT, "-B", FOLDER, *options], check=True)
        subprocess.run(["cmake", "--build", FOLDER, "--config", "Release", "-j2"], check=True)
    sys.path.append(str(FOLDER))
    return importlib.import_module("_training")
