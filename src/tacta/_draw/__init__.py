"""Pictures of games. They are drawn from a view alone, so they know no rules and no secrets."""

from __future__ import annotations

from typing import Any

from tacta._draw import tacta_page, tactica_page


def svg(view: Any) -> str:
    """A whole SVG document for a view of either game."""
    return tacta_page.draw(view) if view["game"] == "tacta" else tactica_page.draw(view)
