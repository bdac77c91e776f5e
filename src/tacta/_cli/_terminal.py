"""People at the terminal. It shows each only what their seat may know."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TextIO

from tacta import IllegalMoveError, Match, Order, Tacta, TactaMove, Tactica
from tacta._cli._outputs import write_picture
from tacta._cli._screen import clear

Say = Callable[..., None]

_HELP = """Type a number from the list, or a move in its notation.
  moves   lists them again        hint     asks Search
  undo    takes back your last    resign   gives up for good
  quit    stops, and keeps the game"""
# The next event or the heading of the position says the same.
_UNTOLD = {"move", "phase_started"}


class Terminal:
    def __init__(
        self, match: Match, people: Sequence[int], screen: TextIO, picture: str | None
    ) -> None:
        self._match, self._screen, self._picture = match, screen, picture
        self._say: Say = partial(print, file=screen, flush=True)
        self._told = dict.fromkeys(people, match.game.ply)  # The ply where each one's news begins.
        self._choices: dict[int, list[int]] = {seat: [] for seat in people}  # As plies.
        self._at_screen = people[0] if len(people) == 1 else None

    def take_turn(self, seat: int) -> bool:
        """False if the person has left."""
        game = self._match.game
        options = game.legal_orders() if isinstance(game, Tactica) else game.legal_moves()
        # On a shared screen, a question that is not asked would give a hand away.
        if len(options) == 1 and isinstance(game, Tactica) and len(self._told) == 1:
            self._match.play(seat, options[0])
            return True
        try:
            self._hand_over(seat)
            self._show(seat, options)
            self._list(options)
            while (line := self._ask(f"seat {seat}> ")).lower() not in ("quit", "exit"):
                if self._obey(seat, line, options):
                    return True
        except EOFError:
            self._say()
        return False

    def goes_back(self) -> bool:
        """Tells the end. A lone person who has lost may take the last move back."""
        seat = self._at_screen if len(self._told) == 1 else None
        self._tell(min(self._told.values()), seat)
        state = self._match.state(seat)
        if seat is None or state["take_back_from"] is None or not self._choices[seat]:
            return False
        if (outcome := state["view"]["outcome"]) and seat not in outcome["winners"]:
            with suppress(EOFError):
                answer = self._ask("Type undo to take back your last move, or press Enter. ")
                return answer.lower() == "undo" and self._undo(seat)
        return False

    def _ask(self, prompt: str) -> str:
        self._say(prompt, end="")
        return input().strip()

    def _hand_over(self, seat: int) -> None:
        game = self._match.game
        has_secrets = isinstance(game, Tactica) or game.view(None)["phase"] == "choose"
        if seat != self._at_screen and has_secrets:
            if sys.stdin.isatty():
                clear(self._screen)
            self._ask(f"Pass the keyboard to seat {seat}, and press Enter. ")
        self._at_screen = seat

    def _tell(self, since: int, seat: int | None) -> None:
        for event in self._match.game.events(seat, since):
            if event["type"] not in _UNTOLD:
                self._say(f"  * {event['text']}")

    def _show(self, seat: int, options: Sequence[Order | TactaMove]) -> None:
        game = self._match.game
        self._tell(self._told[seat], seat)
        self._told[seat] = game.ply
        self._say(f"\n{game}")
        if isinstance(game, Tactica):
            view = game.view(seat)
            hand = [view["cards"][key] for key in view["sides"][seat]["hand"]["cards"]]
            self._say("Your hand:", ", ".join(card["name"] for card in hand) or "empty")
            for name, text in {c["name"]: c["text"] for c in hand if c["type"] == "tactic"}.items():
                self._say(f"  {name}: {text}")
        if self._picture is not None:
            write_picture(self._picture, game, seat, moves=options)

    def _list(self, options: Sequence[Order | TactaMove]) -> None:
        cells = [f"{n:>3} {self._described(option)}" for n, option in enumerate(options, 1)]
        width = max(map(len, cells)) + 1
        across = max(1, shutil.get_terminal_size().columns // width)
        rows = -(-len(cells) // across)
        for row in range(rows):
            self._say("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip())

    def _described(self, option: Order | TactaMove) -> str:
        game = self._match.game
        if isinstance(option, Order) or not isinstance(game, Tacta):
            return f"{option}: {option.label}" if option.kind in ("pass", "draw") else str(option)
        after = game.copy()
        after.play(option)
        colours = (seat["colour"] for seat in game.view(None)["seats"])
        scores = dict.fromkeys(zip(colours, game.scores, after.scores, strict=True))  # Teams once.
        gains = ", ".join(f"{colour} {new - old:+}" for colour, old, new in scores if new != old)
        return f"{option!s:<48} {gains}"

    def _obey(self, seat: int, line: str, options: Sequence[Order | TactaMove]) -> bool:
        """Whether the match has changed."""
        match line.lower():
            case "" | "?" | "help":
                self._say(_HELP)
            case "moves":
                self._list(options)
            case "hint":
                hint = self._match.hint(seat)
                best = (hint.get("order") or hint["move"])["notation"]
                self._say(f"Search would play {list(map(str, options)).index(best) + 1}: {best}")
            case "undo":
                return self._undo(seat)
            case "resign":
                self._match.resign(seat)
                return True
            case _:
                return self._play(seat, line, options)
        return False

    def _undo(self, seat: int) -> bool:
        choices, least = self._choices[seat], self._match.state(seat)["take_back_from"]
        if not choices:
            self._say("There is no move of yours to take back.")
            return False
        if least is None or choices[-1] < least:
            self._say("With other people, you can take back only a move that has shown nothing.")
            return False
        self._match.take_back(seat, ply := choices.pop())
        self._told = {each: min(told, ply) for each, told in self._told.items()}
        return True

    def _play(self, seat: int, line: str, options: Sequence[Order | TactaMove]) -> bool:
        if line.isdecimal():
            if len(line) > 6 or not 1 <= int(line) <= len(options):
                self._say(f"The numbers go from 1 to {len(options)}.")
                return False
            line = str(options[int(line) - 1])
        ply = self._match.game.ply
        try:
            self._match.play(seat, line)
        except IllegalMoveError as error:
            self._say(error)
            return False
        self._choices[seat].append(ply)
        return True
