"""A picture as pixels."""

from __future__ import annotations

from tacta._base.arguments import whole
from tacta._base.extras import needs_extra
from tacta._draw.markup import Sheet, document

with needs_extra("image", "A PNG"):
    import resvg_py
    from font_source_sans_pro import font_files_ttf

# The renderer ends the process if it cannot have its memory.
_MAX_WIDTH, _MAX_HEIGHT = 4096, 8192


def png(sheet: Sheet, width: int | None = None, height: int | None = None) -> bytes:
    """At the size that `document` gives it, or as near its own as the limits allow."""
    own_width, own_height = round(sheet.width), round(sheet.height)
    widest = min(_MAX_WIDTH, _MAX_HEIGHT * own_width // own_height)
    if height is None:
        width = min(own_width, widest) if width is None else whole("width", width, 1, widest)
    elif width is None:
        height = whole("height", height, 1, widest * own_height // own_width)
        width = max(1, round(height * own_width / own_height))
    else:
        width, height = (
            whole("width", width, 1, _MAX_WIDTH),
            whole("height", height, 1, _MAX_HEIGHT),
        )
    return resvg_py.svg_to_bytes(
        document(sheet) if height is None else document(sheet, width, height),
        width=width,
        # The last resort. With none of the fonts that a picture names, its text would be left out.
        sans_serif_family="Source Sans Pro",
        font_files=[font_files_ttf["SourceSansPro"], font_files_ttf["SourceSansProBold"]],
    )
