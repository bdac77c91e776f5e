"""A board in a notebook. Its other half is web/widget/widget.js."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from typing import Any

from tacta._base.assets import ASSETS
from tacta._base.errors import MatchError
from tacta._base.extras import needs_extra
from tacta._games.game import Game
from tacta._games.match import Match, Sitter

with needs_extra("widget", "A widget"):
    import anywidget
    import traitlets
    from IPython import get_ipython

_BOARDS = ASSETS / "boards"
_PLIES_OF_EVENTS = 120  # More than a game of TACTA has, or a turn of TACTICA.


class Widget(anywidget.AnyWidget):
    """A board that plays on `game`. It is drawn anew after each cell of the notebook."""

    _esm = (ASSETS / "widget/widget.js").read_text("utf-8")
    sources = traitlets.Dict(read_only=True).tag(sync=True)
    shown = traitlets.Dict(read_only=True).tag(sync=True)
    _shell: Any = None

    def __init__(self, game: Game, seat: int | None, bots: Sequence[Sitter] | None) -> None:
        self._kept = game.key, game.ply, Match(game, bots=bots)
        self._kept[2].state(seat)  # A bad seat is refused before anything is shown.
        self._game, self._seat = game, seat
        self._bots = [None] * game.players if bots is None else list(bots)
        self._people = [each for each, bot in enumerate(self._bots) if bot is None]
        self._shell = get_ipython()
        super().__init__()
        files = {file.relative_to(_BOARDS).as_posix(): file for file in _BOARDS.rglob("*.js")}
        self.set_trait("sources", {name: file.read_text("utf-8") for name, file in files.items()})
        self.on_msg(self._answer)
        if self._shell:
            self._shell.events.register("post_run_cell", self._after_cell)
        if self._people:
            self.advance()
        else:  # Bots alone would finish the game before it could be seen.
            self.refresh()

    def refresh(self) -> None:
        """Draw the game as it stands, for a cell that plays on it and runs long."""
        self._show(is_advancing=False)

    def advance(self) -> None:
        """Bots move until a person must. A question of TACTICA with one answer is answered too."""
        try:
            while step := self._next_step():
                self._show(is_advancing=True)
                self._take(step)
        finally:
            self.refresh()

    def close(self) -> None:
        """Remove the board. The game stays as it is."""
        if self._shell:
            self._shell.events.unregister("post_run_cell", self._after_cell)
            self._shell = None
        super().close()

    def _after_cell(self, _result: object) -> None:
        self.refresh()

    def _match(self) -> Match:
        """A copy of its own, since a cell can run, and change the game, while a bot thinks."""
        game = self._game
        if self._kept[:2] != (game.key, game.ply):
            self._kept = game.key, game.ply, Match(game, bots=self._bots)
        return copy.copy(self._kept[2])

    def _viewer(self) -> int | None:
        if self._seat is not None or not self._people:
            return self._seat
        if (mover := self._game.to_move) in self._people:
            return mover
        return self._people[0] if len(self._people) == 1 else None

    def _next_step(self) -> Callable[[Match], object] | None:
        if (mover := self._game.to_move) is None:
            return None
        if mover not in self._people:
            return lambda match: match.advance(1)
        actions = self._game.legal_actions()
        if self._game._name == "tactica" and mover == self._viewer() and len(actions) == 1:
            return lambda match: match.play(mover, actions[0])
        return None

    def _take(self, step: Callable[[Match], object]) -> None:
        match, key = self._match(), self._game.key
        ply = match._ask("summary")["ply"]
        step(match)
        if self._game.key == key:
            for notation in match._ask("summary", since=ply)["moves"]:
                self._game.play(notation)
            self._kept = self._game.key, self._game.ply, match

    def _show(self, is_advancing: bool) -> None:
        match, seat = self._match(), self._viewer()
        state = match.state(seat, advice=True)
        shown = {
            "state": state,
            "events": match.events(seat, max(0, state["ply"] - _PLIES_OF_EVENTS))["events"],
            "bottom": next(iter(self._people), None) if self._seat is None else self._seat,
            "is_stalled": not is_advancing and state["to_move"] not in (None, *self._people),
        }
        self.set_trait("shown", shown)

    def _answer(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        method, params, result = message["method"], message["params"], None
        try:
            if method in ("hint", "snap", "unit"):
                result = self._match()._ask(method, **params | {"seat": self._viewer()})
            elif method == "play":
                self._take(lambda match: match._ask("play", **params | {"seat": self._viewer()}))
            if method in ("play", "advance"):
                self.advance()
        except MatchError:  # The game has moved on since the board was drawn.
            self.refresh()
        finally:
            self.send({"id": message["id"], "result": result})
