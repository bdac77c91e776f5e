"""One seat of either game against bots, as a Gymnasium environment.

Importing this module registers "tacta/Tacta-v1" and "tacta/Tactica-v1".
"""

from __future__ import annotations

import itertools
import logging
import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, cast

import numpy as np

from tacta._base.arguments import choice, whole
from tacta._base.errors import IllegalMoveError
from tacta._base.extras import needs_extra
from tacta._learning.adapters import GYMNASIUM_IDS, Starts, any_seed
from tacta._storage.pickles import restore_gymnasium_env
from tacta.bots import Bot, Greedy, Random, Search

with needs_extra("gymnasium", "tacta.gymnasium"):
    import gymnasium

    from tacta._learning import make_vec, rendering, spaces
    from tacta._learning.gymnasium_vector import VectorEnv

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._games.game import Game
    from tacta._games.starts import Positions

__all__ = ["Env", "VectorEnv", "env"]

_OPPONENTS: dict[str, Callable[[int], Bot]] = {
    "random": lambda seed: Random(seed=seed),
    "engaged": lambda seed: Random(seed=seed, policy="engaged"),
    "greedy": lambda seed: Greedy(seed=seed),
    "search": lambda seed: Search(iterations=1000, seed=seed),
}


def env(game: str, **arguments: Any) -> Env:
    """An `Env` with its `spec`, and without the wrappers that `gymnasium.make` adds."""
    name = choice("game", game, list(GYMNASIUM_IDS))
    return cast(Env, gymnasium.make(GYMNASIUM_IDS[name], **arguments).unwrapped)


class Env(gymnasium.Env[spaces.Observation, SupportsIndex]):
    """`seat` of the game "tacta" or "tactica" with those options.

    `opponent` plays every other seat: "random", "engaged", "greedy", "search", or any bot,
    which is shown a resample of the game that keeps only what its seat knows.

    Gymnasium's tools ignore masks, so an illegal action ends the episode with a reward of -1 and
    the reason in `info["illegal_action"]`, unless `on_illegal` is "raise".

    With `positions`, one live game or several, episodes start from each in turn, and the options
    are theirs. With `slots`, "auto" or a number, TACTA's actions are places for the legal moves,
    whose features are in the observation. If they do not all fit, the last place shows more.
    """

    metadata = {  # noqa: RUF012
        "render_modes": list(rendering.MODES),
        "render_fps": rendering.FRAMES_A_SECOND,
    }
    """The render modes, for Gymnasium."""

    game: Game
    """The game being played, secrets included."""

    def __init__(
        self,
        game: str,
        *,
        seat: int = 0,
        opponent: str | Bot = "greedy",
        on_illegal: str = "lose",
        render_mode: str | None = None,
        positions: Positions | None = None,
        slots: int | Literal["auto"] | None = None,
        **options: Any,
    ) -> None:
        self._starts = Starts(game, positions, options)
        self.game = self._starts.model
        self.seat = whole("seat", seat, 0, self.game.players - 1)
        """The seat that the agent plays."""
        self.render_mode = rendering.mode_of(render_mode)
        self._encoding = spaces.Encoding(self.game, slots)
        self.observation_space = self._encoding.observation_space()
        self.action_space = self._encoding.action_space()
        if isinstance(opponent, str):
            opponent = choice("opponent", opponent, list(_OPPONENTS))
        elif isinstance(opponent, type) or not isinstance(opponent, Bot):
            raise TypeError(f"opponent: expected a name or a bot, got {type(opponent).__name__}")
        self._opponent = opponent
        self._raises = choice("on_illegal", on_illegal, ("lose", "raise")) == "raise"
        self._first_seed: int | None = options.get("seed")
        self._turn = self.game.seed  # Its place in the positions.
        self._bot: Bot | None = None  # None between episodes.
        self._guesses = random.Random()  # Seeds for the resamples.
        self._has_warned = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[spaces.Observation, dict[str, Any]]:
        """Start a game, from `options["position"]` if given, and play up to the seat's turn."""
        self._starts.follow(self.game)
        position = self._starts.position_in(options)
        seed = self._first_seed if seed is None else seed
        if seed is not None:
            self._turn = seed = any_seed(seed)
        super().reset(seed=seed)
        self._first_seed = self._bot = None
        self._encoding.passed = 0
        for tries in itertools.count():
            self._starts.check_tries(tries, self.seat)
            chance, opponent_seed = self._draw_seeds(self.np_random)
            bot = self._begin(self._starts.game(self._turn, chance, position), opponent_seed)
            self._turn += position is None
            if not self.game.is_over:
                break
        self._bot = bot
        return self._encoding.observe(self.game, self.seat), {}

    def step(
        self, action: SupportsIndex
    ) -> tuple[spaces.Observation, float, bool, bool, dict[str, Any]]:
        """Play an action, and the other seats' moves up to the next decision."""
        if self._bot is None:
            raise gymnasium.error.ResetNeeded("no episode is running: call reset() first")
        bot, info = self._bot, {}
        try:
            self._encoding.play(self.game, action)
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
        return self._encoding.observe(self.game, self.seat), reward, self._bot is None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._encoding.mask(self.game)

    def render(self) -> Any:
        """A summary as text ("ansi") or printed ("human"), or the seat's picture."""
        return rendering.render(self.game, self.render_mode, self.seat)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "spec" and value is not None:
            make_vec.adjust(value)  # It may be given to make_vec.
        super().__setattr__(name, value)

    __setstate__ = restore_gymnasium_env

    @staticmethod
    def _draw_seeds(generator: np.random.Generator) -> list[int]:
        """For an episode's chance, and for its opponent."""
        seeds: list[int] = generator.integers(2**63, size=2).tolist()
        return seeds

    def _begin(self, game: Game, opponent_seed: int) -> Bot:
        self.game, bot = game, self._opponent
        self._guesses.seed(opponent_seed)
        bot = _OPPONENTS[bot](opponent_seed) if isinstance(bot, str) else bot
        self._let_others_play(bot)
        return bot

    def _let_others_play(self, bot: Bot) -> None:
        while (mover := self.game.to_move) not in (self.seat, None):
            shown = self.game
            if not isinstance(self._opponent, str):  # Our own bots look at no secret.
                shown = shown.resample(mover, self._guesses.getrandbits(64))
            self.game.play(bot.choose(shown))
        if self.render_mode == "human":
            self.render()

    def _warn_once(self, error: IllegalMoveError) -> None:
        if not self._has_warned:
            self._has_warned = True
            message = "an illegal action lost the episode (%s): choose among the action mask"
            logging.getLogger(__name__).warning(message, error)


for _name, _id in GYMNASIUM_IDS.items():
    if _id not in gymnasium.registry:
        gymnasium.register(
            _id,
            entry_point=f"{__name__}:Env",
            vector_entry_point=f"{__name__}:VectorEnv",
            kwargs={"game": _name},
        )
        make_vec.adjust(gymnasium.registry[_id])
