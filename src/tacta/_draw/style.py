"""The colours and measures that both games' pictures share."""

import json

from tacta._base.assets import ASSETS

# The boards in the browser draw from the same file.
_MODULE = (ASSETS / "boards/art_data.js").read_text("utf-8")
ART = json.loads(_MODULE.partition("export default")[2].rstrip().removesuffix(";"))

PALETTE: dict[str, str] = ART["palette"]
BACKGROUND = PALETTE["background"]
PANEL = PALETTE["panel"]
TABLE = PALETTE["table"]
BLACK = PALETTE["black"]
INK = PALETTE["ink"]
FAINT = PALETTE["faint"]
GOLD = PALETTE["gold"]

COLOURS: dict[str, str] = {name: seat["colour"] for name, seat in ART["seats"].items()}
SIDE_COLOURS: list[str] = [side["colour"] for side in ART["sides"]]

MARGIN = 20
GAP = 10
HEADER = 64
