"""A picture as pixels."""

from __future__ import annotations

from xml.etree import ElementTree

from tacta._arguments import whole
from tacta._extras import needs_extra

with needs_extra("image", "A PNG"):
    import resvg_py
    from font_source_sans_pro import font_files_ttf

# The renderer ends the process if it cannot have its memory.
_MAX_WIDTH, _MAX_HEIGHT = 4096, 8192


def png(svg: str, width: int | None) -> bytes:
    """A document of `markup.document`, at that width or as near its own as the limits allow."""
    root = ElementTree.fromstring(svg)
    own_width, own_height = (round(float(root.attrib[side])) for side in ("width", "height"))
    widest = min(_MAX_WIDTH, _MAX_HEIGHT * own_width // own_height)
    return resvg_py.svg_to_bytes(
        svg,
        width=min(own_width, widest) if width is None else whole("width", width, 1, widest),
        # The last resort. With none of the fonts that a picture names, its text would be left out.
        sans_serif_family="Source Sans Pro",
        font_files=[font_files_ttf["SourceSansPro"], font_files_ttf["SourceSansProBold"]],
    )
