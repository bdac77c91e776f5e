"""The portable, AVX2 and AVX-512 code, which must all give the same results."""

import sys

import numpy as np

# NumPy's names for what a path needs, in its older and newer versions.
_NAMES = {"avx2": {"AVX2", "X86_V3"}, "avx512": {"AVX512_ICL"}}
_SIMD = np.show_config(mode="dicts")["SIMD Extensions"]
_FOUND = set() if sys.platform == "win32" else {*_SIMD["baseline"], *_SIMD.get("found", [])}
CODE_PATHS = ["portable", *(path for path, names in _NAMES.items() if names & _FOUND)]


def take_path(path, monkeypatch):
    """For the games made from now on."""
    monkeypatch.setenv("TACTA_PORTABLE", "1" if path == "portable" else "0")
    monkeypatch.setenv("TACTA_NO_AVX512", "0" if path == "avx512" else "1")


def path_of(game):
    return ["portable", *_NAMES][game._code_path()]
