"""The errors that the package raises on purpose."""

from __future__ import annotations

from typing import Any

from tacta._base.printable import printable


class TactaError(Exception):
    """The base of every error that is tacta's own."""

    __module__ = "tacta"

    def __str__(self) -> str:
        return printable(super().__str__())


class IllegalMoveError(TactaError, ValueError):
    """A move that the rules forbid. The message names the rule; `code` is stable."""

    __module__ = "tacta"

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code
        """The rule's name, such as "game_over". Each game's page in the manual lists its own."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code), self.__dict__


class MatchError(TactaError, ValueError):
    """What a match does not let a seat do."""

    __module__ = "tacta"

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code
        """The refusal's stable name, such as "not_your_turn"."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code), self.__dict__


class BotError(TactaError):
    """An outside bot gave no legal move. The message ends with the end of its standard error."""

    __module__ = "tacta"


class LateBotError(BotError, TimeoutError):
    """It gave none in time."""


class ShortageError(TactaError):
    """The machine has too few files, processes or bytes to start a bot, which is not its fault."""


class FormatError(TactaError, ValueError):
    """A save, card set or position that cannot be read. The message says where."""

    __module__ = "tacta"


class OptionError(TactaError, ValueError):
    """An option or argument with a value that is not supported."""

    __module__ = "tacta"
