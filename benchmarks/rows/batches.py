"""VectorEnv beside the connect four of PettingZoo and of Pgx.

Both sides replay random actions that were chosen beforehand, so neither pays for choosing.
"""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Callable
from functools import partial

import tacta
from benchmarks.harness import Contenders, Race, Row
from tacta._cli._timing import Work
from tacta._learning.adapters import new_game

GAMES = 1024
STEPS_A_CALL = 36  # A game of TACTA, so that every call covers its early and late moves.
CALLS = {"tacta": 20, "tactica": 60}  # Enough that most wars end and start again.
PEER_GAMES = 50


def batched(name: str, choices: bool = False, games: int = GAMES, threads: int = 2) -> Work:
    env = tacta.VectorEnv(new_game(name, {}), games, seed=0, threads=threads)
    env.reset()
    recorded = []
    for _ in range(CALLS[name] * STEPS_A_CALL):
        recorded.append(env.random_actions("engaged"))
        env.step(recorded[-1])
    starts = itertools.cycle(range(0, len(recorded), STEPS_A_CALL))

    def work() -> int:
        start = next(starts)
        if start == 0:
            env.reset(seed=0)
        for actions in recorded[start : start + STEPS_A_CALL]:
            if choices:
                env.choices()
            env.step(actions)
        return games * STEPS_A_CALL

    return work


def connect_four() -> Work:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        from pettingzoo.classic import connect_four_v3

    env = connect_four_v3.env()
    space = env.action_space(env.possible_agents[0])
    space.seed(0)
    recorded = []
    for _ in range(PEER_GAMES):
        env.reset()
        recorded.append([])
        while not any(env.terminations.values()):
            recorded[-1].append(int(space.sample(env.last()[0]["action_mask"])))
            env.step(recorded[-1][-1])
    games = itertools.cycle(recorded)

    def work() -> int:
        actions = next(games)
        env.reset()
        for action in actions:
            env.last()
            env.step(action)
        return len(actions)

    return work


def pgx_connect_four() -> Work:
    """Compiled by JAX. Like ours, a step restarts finished games, and is called from Python."""
    import jax
    import jax.numpy as jnp
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("connect_four")
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), GAMES)
    state = start = jax.vmap(env.init)(keys)
    recorded = []
    for ply in range(STEPS_A_CALL):
        logits = jnp.where(state.legal_action_mask, 0.0, -1e9)
        recorded.append(jax.random.categorical(jax.random.PRNGKey(ply), logits))
        state = step(state, recorded[-1], keys)

    def work() -> int:
        state = start
        for actions in recorded:
            state = step(state, actions, keys)
        jax.block_until_ready(state)
        return GAMES * STEPS_A_CALL

    return work


def contenders(name: str, choices: bool, title: str, peer: Callable[[], Work]) -> Contenders:
    return {"tacta": batched(name, choices), title: peer()}


ROWS: list[Row] = [
    Race(
        f"{name}.vector_env{suffix}",
        f"{name.upper()} VectorEnv{' with choices()' * choices}, 1,024 games, two threads",
        "steps/s",
        partial(contenders, name, choices, title, peer),
        slow=bool(suffix),
    )
    for name in CALLS
    for suffix, choices, title, peer in (
        ("", False, "PettingZoo connect_four", connect_four),
        (".pgx", False, "Pgx connect four", pgx_connect_four),
        (".choices.pgx", True, "Pgx connect four", pgx_connect_four),
    )
]
