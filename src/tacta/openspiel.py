"""Importing this module registers "python_tacta" and "python_tactica" with OpenSpiel."""

from __future__ import annotations

import copy
import hashlib
import json
import re
from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from tacta._base.arguments import whole
from tacta._base.errors import OptionError, TactaError
from tacta._base.extras import needs_extra
from tacta._learning.adapters import Dealer, new_game

with needs_extra("openspiel", "tacta.openspiel"):
    import pyspiel

if TYPE_CHECKING:
    from tacta._games.game import Game

__all__ = ["State"]

# OpenSpiel's parameters are scalars, so these stand for an option that is not given.
_NO_NUMBER, _NO_TEXT = -1, ""
_SHARED = {
    "players": 2,
    "seed": _NO_NUMBER,
    "first": _NO_NUMBER,
    "card_set": _NO_TEXT,
    "chance_nodes": True,
}
# With `chance_nodes`, each of them gives one byte of the game's seed.
_SEED_BYTES, _BYTE_VALUES = 8, 256


def _game_type(name: str, parameters: dict[str, Any], explicit: bool = True) -> pyspiel.GameType:
    kinds, modes = pyspiel.GameType, pyspiel.GameType.ChanceMode
    return kinds(
        short_name=f"python_{name}",
        long_name=f"Python {name.upper()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=modes.EXPLICIT_STOCHASTIC if explicit else modes.SAMPLED_STOCHASTIC,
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
    del options["chance_nodes"]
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
        # A seed leaves no deal to chance.
        explicit = parameters.get("chance_nodes", False) and parameters["seed"] == _NO_NUMBER
        info = pyspiel.GameInfo(
            num_distinct_actions=model.num_actions,
            max_chance_outcomes=_BYTE_VALUES if explicit else 0,
            num_players=model.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=model.max_plies,
        )
        kind = _game_type(self._name, self._type.parameter_specification, explicit)
        super().__init__(kind, info, parameters)
        self._chance_nodes = _SEED_BYTES if explicit else 0
        self._shape = model.observation_shape
        self._dealer = dealer or Dealer(model, model.seed)

    def new_initial_state(self) -> State:
        if not self._chance_nodes:
            return State(self, _Hand(self._dealer))
        state = State(self, _Hand(self._dealer._model))
        state._chances_left = self._chance_nodes
        return state

    def max_chance_nodes_in_history(self) -> int:
        return self._chance_nodes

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
            "points_only": False,
            "forfeit": False,
            "thinning": False,
        },
    )


class _Hand:
    """A game that is dealt when first needed.

    OpenSpiel clones a state by overwriting a new initial one, which must not use up a deal.
    """

    def __init__(self, source: Dealer | Game) -> None:
        self._source = source

    @property
    def game(self) -> Game:
        if isinstance(self._source, Dealer):
            self._source = self._source.deal()
        return self._source

    def __reduce__(self) -> tuple[Any, ...]:
        return _Hand, (self.game,)


class State(pyspiel.State):  # type: ignore[misc]
    """An OpenSpiel state, from `new_initial_state()`. All its chance follows from the deal."""

    _before_history = 0  # The move number at which it was resampled.

    def __init__(self, game: pyspiel.Game, hand: _Hand) -> None:
        super().__init__(game)
        self._hand = hand
        self._chances_left = 0  # While there are any, the hand is only a model for the deal.
        # By seat: a ply, and a digest of the events that the seat saw before it.
        self._recalled: dict[int | None, tuple[int, bytes]] = {}

    @property
    def game(self) -> Game:
        """The game underneath, for tacta's bots and pictures. Move with `apply_action`."""
        if self._chances_left:
            raise TactaError("the game is not dealt yet: apply an outcome at each chance node")
        return self._hand.game

    def current_player(self) -> int:
        """The seat to move, `pyspiel.PlayerId.CHANCE` before the deal, or `TERMINAL`."""
        if self._chances_left:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self.game.to_move
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """At a chance node, each value of the seed's next byte, with its probability."""
        return [(byte, 1 / _BYTE_VALUES) for byte in range(_BYTE_VALUES) if self._chances_left]

    def is_terminal(self) -> bool:
        """Whether the game has ended."""
        return self._hand.game.is_over

    def move_number(self) -> int:
        """The chance outcomes and moves so far. Resampling keeps it."""
        return self._before_history + len(self.history())

    def returns(self) -> list[float]:
        """Each seat's return; all 0 until the game ends."""
        outcome = self._hand.game.outcome
        return list(outcome.returns) if outcome else [0.0] * self.num_players()

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """The observation of `player`, or else of the seat to move."""
        if self._chances_left:
            return [0.0] * int(self.get_game().observation_tensor_size())
        seat = self.current_player() if player is None else player
        cells: list[float] = self.game.observation(seat).astype(float).ravel().tolist()
        return cells

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> State:
        """A state that looks the same to that player. Its `history()` is empty, to hide secrets."""
        guess = State(self.get_game(), _Hand(self.game.resample(player_id, int(sampler() * 2**63))))
        guess._before_history = self.move_number()
        if self.game.ply > 0:
            # What the others saw is unknown, so their recall starts from this player's.
            recalled = self._recall(player_id)
            guess._recalled = dict.fromkeys(range(self.game.players), recalled)
        return guess

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = self.game.legal_actions().tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        if not self._chances_left:
            self.game.play(action)
            return
        byte = whole("chance outcome", action, 0, _BYTE_VALUES - 1)
        if self._chances_left == 1:
            self._hand = _Hand(self._hand.game.rematch(int.from_bytes([*self.history(), byte])))
        self._chances_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        if player == int(pyspiel.PlayerId.CHANCE):
            return f"seed byte {action}"
        then = None if self._chances_left else self._game_for(player, action)
        return f"action {action}" if then is None else str(then.move(action))

    def _game_for(self, player: int, action: int) -> Game | None:
        """The game now if the player may take that action, or else when it last took it."""
        if player == self.game.to_move and self.game.is_legal(action):
            return self.game
        earlier = self.game.copy()
        for played in islice(reversed(self.history()), earlier.ply):
            earlier.undo()
            if (earlier.to_move, played) == (player, action):
                return earlier
        return None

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
        if self._chances_left:
            return f"Dealing, with the seed bytes {self.history()}"
        game = self.game
        shown = [event for event in game.events(None, max(0, game.ply - 1)) if "notation" in event]
        # OpenSpiel's tables take this text as a state's identity, and the summary leaves much out.
        identity = repr((game.seed, game.key, game.information_key(None), self.history()))
        digest = hashlib.blake2b(identity.encode(), digest_size=16).hexdigest()
        last = "".join(f"Last move: {event['notation']}\n" for event in shown)
        return f"{game}\n{last}State {digest}"

    def __deepcopy__(self, memo: object) -> State:
        clone: State = self.clone()
        return clone

    def __copy__(self) -> State:
        return self.__deepcopy__(None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_state, (self.get_game(), self.serialize())


class _Observer:
    """OpenSpiel's observer protocol, for what is public, one player's secrets, or both."""

    def __init__(self, kind: pyspiel.IIGObservationType | None, shape: tuple[int, ...]) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise OptionError("an observation holds at most one seat's secrets")
        if kind.perfect_recall and not kind.public_info:
            raise OptionError("an observation with perfect recall also holds what is public")
        self._public = kind.public_info
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        self.tensor = None
        self.dict = {}
        if self._public and self._private and not self._recalls:
            self.tensor = np.zeros(np.prod(shape), np.float32)
            self.dict["observation"] = self.tensor.reshape(shape)

    def set_from(self, state: State, player: int) -> None:
        if self.dict:
            self.dict["observation"][...] = (
                0 if state._chances_left else state.game.observation(player)
            )

    def string_from(self, state: State, player: int) -> str:
        seat = player if self._private else None
        if state._chances_left:
            return f"seat {seat} before the deal" if self._recalls else "{}"
        if self._recalls:
            return state._information_state(seat)
        view = state.game.view(seat)
        return json.dumps(view if self._public else _beyond(view, state.game.view(None)))


def _beyond(own: Any, public: Any) -> Any:
    """The parts of a view that differ from the spectator's. Lists become keyed by index."""
    if isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        own, public = dict(enumerate(own)), dict(enumerate(public))
    if not (isinstance(own, dict) and isinstance(public, dict)):
        return own
    return {key: _beyond(own[key], public.get(key)) for key in own if own[key] != public.get(key)}


def _restored_game(kind: type[_Game], parameters: dict[str, Any], dealer: Dealer) -> _Game:
    return kind(parameters, dealer)


def _restored_state(game: _Game, serialized: str) -> State:
    state: State = game.deserialize_state(serialized)
    return state


# A class, not a closure: OpenSpiel releases its creators after Python has shut down.
for _kind in (_TactaGame, _TacticaGame):
    pyspiel.register_game(_kind._type, _kind)
