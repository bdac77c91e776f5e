"""Reading a picture back."""

import re

SVG = "{http://www.w3.org/2000/svg}"


def placed(node, x=0.0, y=0.0, scale=1.0):
    """Every element, with the shift and scale that apply to it."""
    if transform := node.get("transform"):
        dx, dy, factor = [*map(float, re.findall(r"-?[\d.]+", transform)), 1.0][:3]
        x, y, scale = x + scale * dx, y + scale * dy, scale * factor
    yield node, x, y, scale
    for child in node:
        yield from placed(child, x, y, scale)


def texts(root):
    return [node.text for node in root.iter(f"{SVG}text")]
