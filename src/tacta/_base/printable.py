"""Users' text as it is safe to show in a terminal."""

from __future__ import annotations

import re

# Those of csrc/core/printable.hpp, less the tab and the line feed. The joiners of emoji and the
# direction marks of Arabic and Hebrew are not among them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """With JSON's escape for each control character, so that JSON keeps its meaning."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
