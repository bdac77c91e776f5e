"""One seat of either game against bots, as a Gymnasium environment.

Importing this module registers "tacta/Tacta-v1" and "tacta/Tactica-v1".
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

import numpy as np

from tacta import bots
from tacta._adapters import new_game
from tacta._arguments import choice, seed_of, whole
from tacta._errors import IllegalMoveError, OptionError
from tacta._extras import needs_extra

with needs_extra("gymnasium", "tacta.gymnasium"):
    import gymnasium

    from tacta import _spaces

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._game import Game

__all__ = ["Env", "env"]

_IDS = {"tacta": "tacta/Tacta-v1", "tactica": "tacta/Tactica-v1"}
_OPPONENTS: dict[str, Callable[[int], bots.Bot]] = {
    "random": lambda seed: bots.Random(seed=seed),
    "engaged": lambda seed: bots.Random(seed=seed, policy="engaged"),
    "greedy": lambda seed: bots.Greedy(seed=seed),
    "search": lambda seed: bots.Search(iterations=1000, seed=seed),
}
_MAX_DEALS = 100


def env(game: str, **arguments: Any) -> Env:
    """An `Env` with its `spec`, and without the wrappers that `gymnasium.make` adds."""
    name = choice("game", game, list(_IDS))
    return cast(Env, gymnasium.make(_IDS[name], **arguments).unwrapped)


class Env(gymnasium.Env[_spaces.Observation, SupportsIndex]):
    """`seat` of the game "tacta" or "tactica" with those options.

    `opponent` plays every other seat: "random", "engaged", "greedy", "search", or any bot.
    Gymnasium's tools ignore masks, so an illegal action ends the episode with a reward of -1 and
    the reason in `info["illegal_action"]`, unless `on_illegal` is "raise".
    """

    metadata = {"render_modes": list(_spaces.RENDER_MODES), "render_fps": 1}  # noqa: RUF012
    """The render modes, for Gymnasium."""

    game: Game
    """The game being played, secrets included."""

    def __init__(
        self,
        game: str,
        *,
        seat: int = 0,
        opponent: str | bots.Bot = "greedy",
        on_illegal: str = "lose",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game = new_game(game, options)
        self.seat = whole("seat", seat, 0, self.game.players - 1)
        """The seat that the agent plays."""
        self.render_mode = _spaces.render_mode_of(render_mode)
        self.observation_space = _spaces.observation_space(self.game)
        self.action_space = gymnasium.spaces.Discrete(self.game.num_actions)
        if isinstance(opponent, str):
            opponent = choice("opponent", opponent, list(_OPPONENTS))
        elif isinstance(opponent, type) or not isinstance(opponent, bots.Bot):
            raise TypeError(f"opponent: expected a name or a bot, got {type(opponent).__name__}")
        self._opponent = opponent
        self._raises = choice("on_illegal", on_illegal, ("lose", "raise")) == "raise"
        self._first_seed: int | None = options.get("seed")
        self._bot: bots.Bot | None = None  # None between episodes.
        self._has_warned = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_spaces.Observation, dict[str, Any]]:
        """Start a game, and play it up to the seat's first decision. `options` is unused."""
        seed = self._first_seed if seed is None else seed
        super().reset(seed=None if seed is None else seed_of(seed))
        self._first_seed = self._bot = None
        for _ in range(_MAX_DEALS):
            deal_seed, bot_seed = self.np_random.integers(2**63, size=2).tolist()
            self.game = self.game.rematch(deal_seed)
            bot = self._opponent
            bot = _OPPONENTS[bot](bot_seed) if isinstance(bot, str) else bot
            self._let_others_play(bot)
            if not self.game.is_over:
                self._bot = bot
                return _spaces.observe(self.game, self.seat), {}
        raise OptionError(f"seat: {self.seat} had no move in {_MAX_DEALS} games")

    def step(
        self, action: SupportsIndex
    ) -> tuple[_spaces.Observation, float, bool, bool, dict[str, Any]]:
        """Play an action, and the other seats' moves up to the next decision."""
        if self._bot is None:
            raise gymnasium.error.ResetNeeded("no episode is running: call reset() first")
        bot, info = self._bot, {}
        try:
            self.game.play(action)
        except IllegalMoveError as error:
            if self._raises:
                raise
            self._warn_once(error)
            self._bot, reward, info = None, -1.0, {"illegal_action": str(error)}
        else:
            # If the bot raises, the episode is over: the next action would be played for it.
            self._bot = None
            self._let_others_play(bot)
            outcome = self.game.outcome
            self._bot, reward = (None, outcome.returns[self.seat]) if outcome else (bot, 0.0)
        return _spaces.observe(self.game, self.seat), reward, self._bot is None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self.game.action_mask()

    def render(self) -> Any:
        """A summary as text ("ansi") or printed ("human"), or the seat's picture ("svg")."""
        return _spaces.render(self.game, self.render_mode, self.seat)

    def _let_others_play(self, bot: bots.Bot) -> None:
        while self.game.to_move not in (self.seat, None):
            self.game.play(bot.choose(self.game))
        if self.render_mode == "human":
            self.render()

    def _warn_once(self, error: IllegalMoveError) -> None:
        if not self._has_warned:
            self._has_warned = True
            message = "an illegal action lost the episode (%s): choose among the action mask"
            logging.getLogger(__name__).warning(message, error)


for _name, _id in _IDS.items():
    if _id not in gymnasium.registry:
        gymnasium.register(_id, entry_point=f"{__name__}:Env", kwargs={"game": _name})
