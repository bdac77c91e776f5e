"""Both games as PettingZoo environments, with an agent for each seat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from tacta._base.errors import OptionError
from tacta._base.extras import needs_extra
from tacta._learning.adapters import Dealer, Starts, game_seed
from tacta._storage.pickles import restore_adapter

with needs_extra("pettingzoo", "tacta.pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from tacta._learning import rendering
    from tacta._learning.spaces import Encoding, Observation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tacta._games.game import Game
    from tacta._games.starts import Positions

__all__ = ["Env", "env"]


def env(game: str, *, render_mode: str | None = None, **options: Any) -> AECEnv:
    """An `Env` in PettingZoo's wrapper that checks the order of calls."""
    return OrderEnforcingWrapper(Env(game, render_mode=render_mode, **options))


class Env(AECEnv):  # type: ignore[misc]
    """The game "tacta" or "tactica" with those options. `player_0` is seat 0.

    An illegal action raises IllegalMoveError and changes nothing.

    With `positions`, one live game or several, episodes start from each in turn, and the options
    are theirs. With `slots`, "auto" or a number, TACTA's actions are places for the legal moves,
    whose features are in the observation. If they do not all fit, the last place shows more.
    """

    game: Game
    """The game being played, secrets included."""

    def __init__(
        self,
        game: str,
        *,
        render_mode: str | None = None,
        positions: Positions | None = None,
        slots: int | Literal["auto"] | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self._starts = Starts(game, positions, options)
        self.game = self._starts.model
        self._encoding = Encoding(self.game, slots)
        self.render_mode = rendering.mode_of(render_mode)
        """What `render` does: "ansi", "human", "rgb_array", "svg", or nothing for None."""
        self.metadata = {
            "name": f"{self.game._name}_v{self.game.observation_version}",
            "render_modes": list(rendering.MODES),
            "render_fps": rendering.FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self._dealer = Dealer(self.game, self.game.seed)
        self._turn = self.game.seed  # Its place in the positions.
        agents = self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.observation_spaces = {agent: self._encoding.observation_space() for agent in agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: self._encoding.action_space() for agent in agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dictionary of the arrays `observation` and `action_mask`, and with slots `features`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The numbers below the game's `num_actions`, or below `slots`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game of that seed, or the next in the last seed's run.

        `options["position"]` is a game to start from.
        """
        position = self._starts.position_in(options)
        if seed is not None:
            self._turn = seed = game_seed(seed)
            self._starts.follow(self.game)
            self._dealer = Dealer(self._starts.model, seed)
        self.game = self._starts.game(self._turn, self._dealer.deal().seed, position)
        self._turn += position is None
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        # PettingZoo's manual asks this of every environment, and its wrappers read it.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._encoding.passed = 0
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        """What the agent may know, and its mask, which is empty unless it is to move."""
        if agent not in self.possible_agents:
            raise OptionError(f"agent: expected one of {self.possible_agents}, got {agent!r}")
        return self._encoding.observe(self.game, self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """Play the selected agent's action. Once the game is over, each agent steps with None."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._retire(action)
            return
        if action is None:
            raise TypeError(f"action: {self.agent_selection} is still playing, and got None")
        self._encoding.play(self.game, action)
        self._follow_game()

    def render(self) -> str | NDArray[np.uint8] | None:
        """A summary as text ("ansi") or printed ("human"), or a spectator's picture."""
        return rendering.render(self.game, self.render_mode, None)

    def close(self) -> None:
        """There is nothing to release."""

    __setstate__ = restore_adapter

    def _retire(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if action is not None:
            raise OptionError(f"action: the episode is over for {agent}, so expected None")
        self.agents.remove(agent)
        for by_agent in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del by_agent[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent

    def _follow_game(self) -> None:
        if (seat := self.game.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
        elif outcome := self.game.outcome:
            self.rewards = dict(zip(self.possible_agents, outcome.returns, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._cumulative_rewards = dict(self.rewards)
        if self.render_mode == "human":
            self.render()
