"""Where the header for Cython modules is."""

from __future__ import annotations

from pathlib import Path


def get_include() -> str:
    """The folder for `include_dirs` of a Cython module that cimports `tacta.native`."""
    return str(Path(__file__).parents[1] / "include")
