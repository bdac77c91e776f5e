"""Importing this module registers "python_tacta" and "python_tactica" with OpenSpiel."""

from __future__ import annotations

import copy
import hashlib
import json
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from tacta._adapters import Dealer, new_game
from tacta._errors import OptionError
from tacta._extras import needs_extra

with needs_extra("openspiel", "tacta.openspiel"):
    import pyspiel

if TYPE_CHECKING:
    import tacta

__all__ = ["State"]

# OpenSpiel's parameters are scalars, so these stand for an option that is not given.
_NO_NUMBER, _NO_TEXT = -1, ""
_SHARED = {"players": 2, "seed": _NO_NUMBER, "first": _NO_NUMBER, "card_set": _NO_TEXT}


def _game_type(name: str, parameters: dict[str, Any]) -> pyspiel.GameType:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"python_{name}",
        long_name=f"Python {name.upper()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=6,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_SHARED | parameters,
    )


def _options_from(parameters: dict[str, Any]) -> dict[str, Any]:
    options = {
        key: value for key, value in parameters.items() if value not in (_NO_NUMBER, _NO_TEXT)
    }
    if "suits" in options:
        options["suits"] = re.findall(r"[^\s+]+", options["suits"])
    table = [options.pop(key) for key in ("table_width", "table_height") if key in options]
    if len(table) == 1:
        raise OptionError("table_width and table_height: give both, or neither")
    return options | {"table": table} if table else options


class _Game(pyspiel.Game):  # type: ignore[misc]
    _name: ClassVar[str]
    _type: ClassVar[pyspiel.GameType]

    def __init__(self, parameters: dict[str, Any], dealer: Dealer | None = None) -> None:
        # A pickle's dealer has its own cards, which the parameters may no longer give.
        model = dealer._model if dealer else new_game(self._name, _options_from(parameters))
        info = pyspiel.GameInfo(
            num_distinct_actions=model.num_actions,
            max_chance_outcomes=0,
            num_players=model.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=model.max_plies,
        )
        super().__init__(self._type, info, parameters)
        self._shape = model.observation_shape
        self._dealer = dealer or Dealer(model, model.seed)

    def new_initial_state(self) -> State:
        return State(self, _Hand(self._dealer))

    def make_py_observer(self, kind: Any = None, parameters: object = None) -> _Observer:
        if isinstance(kind, dict):  # From C++, a call without a kind has only the parameters.
            kind, parameters = None, kind
        if parameters:
            raise OptionError(f"observations take no parameters, got {parameters}")
        return _Observer(kind, self._shape)

    # OpenSpiel's own would look at a new initial state, and so use up a deal.
    def observation_tensor_shape(self) -> list[int]:
        return list(self._shape)

    def observation_tensor_size(self) -> int:
        return int(np.prod(self._shape))

    # OpenSpiel's pickling asks for a generator's state, which a game in Python cannot give it.
    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_game, (type(self), self.get_parameters(), copy.deepcopy(self._dealer))


class _TactaGame(_Game):
    _name = "tacta"
    _type = _game_type(
        _name,
        {
            "variant": "standard",
            "suits": _NO_TEXT,
            "table_width": _NO_NUMBER,
            "table_height": _NO_NUMBER,
        },
    )


class _TacticaGame(_Game):
    _name = "tactica"
    _type = _game_type(
        _name,
        {
            "battles": 3,
            "advanced": False,
            "victory_points": _NO_NUMBER,
            "forfeit": False,
            "thinning": False,
        },
    )


class _Hand:
    """A game that is dealt when first needed.

    OpenSpiel clones a state by overwriting a new initial one, which must not use up a deal.
    """

    def __init__(self, source: Dealer | tacta.Game) -> None:
        self._source = source

    @property
    def game(self) -> tacta.Game:
        if isinstance(self._source, Dealer):
            self._source = self._source.deal()
        return self._source

    def __reduce__(self) -> tuple[Any, ...]:
        return _Hand, (self.game,)


class State(pyspiel.State):  # type: ignore[misc]
    """An OpenSpiel state, from `new_initial_state()`. Chance is resolved inside its moves."""

    def __init__(self, game: pyspiel.Game, hand: _Hand) -> None:
        super().__init__(game)
        self._hand = hand
        # By seat: a ply, and a digest of the events that the seat saw before it.
        self._recalled: dict[int | None, tuple[int, bytes]] = {}

    @property
    def game(self) -> tacta.Game:
        """The game underneath, for tacta's bots and pictures. Move with `apply_action`."""
        return self._hand.game

    def current_player(self) -> int:
        """The seat to move, or `pyspiel.PlayerId.TERMINAL`. It is never chance."""
        seat = self.game.to_move
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        """Whether the game has ended."""
        return self.game.is_over

    def move_number(self) -> int:
        """The game's `ply`, which resampling keeps."""
        return self.game.ply

    def returns(self) -> list[float]:
        """Each seat's return; all 0 until the game ends."""
        outcome = self.game.outcome
        return list(outcome.returns) if outcome else [0.0] * self.game.players

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """The observation of `player`, or else of the seat to move."""
        seat = self.current_player() if player is None else player
        cells: list[float] = self.game.observation(seat).astype(float).ravel().tolist()
        return cells

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> State:
        """A state that looks the same to that player. Its `history()` is empty, to hide secrets."""
        guess = State(self.get_game(), _Hand(self.game.resample(player_id, int(sampler() * 2**63))))
        if self.game.ply > 0:
            # What the others saw is unknown, so their recall starts from this player's.
            recalled = self._recall(player_id)
            guess._recalled = dict.fromkeys(range(self.game.players), recalled)
        return guess

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = self.game.legal_actions().tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        self.game.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == self.game.to_move and self.game.is_legal(action):
            return str(self.game.move(action))
        return f"action {action}"

    def _recall(self, seat: int | None) -> tuple[int, bytes]:
        since, digest = self._recalled.get(seat, (0, b""))
        for event in self.game.events(seat, since):
            digest = hashlib.blake2b(digest + repr(event).encode(), digest_size=16).digest()
        if self.game.ply > 0:  # Going on from ply 0 would count the set-up's events again.
            self._recalled[seat] = self.game.ply, digest
        return self.game.ply, digest

    def _information_state(self, seat: int | None) -> str:
        ply, digest = self._recall(seat)
        key = self.game.information_key(seat)
        return f"seat {seat} ply {ply} knows {key:016x} saw {digest.hex()}"

    def __str__(self) -> str:
        return str(self.game)

    def __deepcopy__(self, memo: object) -> State:
        clone: State = self.clone()
        return clone

    def __copy__(self) -> State:
        return self.__deepcopy__(None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_state, (self.get_game(), self.serialize())


class _Observer:
    """OpenSpiel's observer protocol, for one player's knowledge or for what is public."""

    def __init__(self, kind: pyspiel.IIGObservationType | None, shape: tuple[int, ...]) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise OptionError("an observation holds what is public, and at most one seat's secrets")
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        self.tensor = None
        self.dict = {}
        if self._private and not self._recalls:
            self.tensor = np.zeros(np.prod(shape), np.float32)
            self.dict["observation"] = self.tensor.reshape(shape)

    def set_from(self, state: State, player: int) -> None:
        if self.dict:
            self.dict["observation"][...] = state.game.observation(player)

    def string_from(self, state: State, player: int) -> str:
        seat = player if self._private else None
        return (
            state._information_state(seat) if self._recalls else json.dumps(state.game.view(seat))
        )


def _restored_game(kind: type[_Game], parameters: dict[str, Any], dealer: Dealer) -> _Game:
    return kind(parameters, dealer)


def _restored_state(game: _Game, serialized: str) -> State:
    state: State = game.deserialize_state(serialized)
    return state


# A class, not a closure: OpenSpiel releases its creators after Python has shut down.
for _kind in (_TactaGame, _TacticaGame):
    pyspiel.register_game(_kind._type, _kind)
