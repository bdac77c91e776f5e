"""BatchSearch beside mctx's Gumbel search on Pgx's connect four, which is a far smaller game.

Neither side has a network: priors are even and values are 0. Ours searches positions from all
through a game, and hands out every leaf's observation and features, which the peer is spared.
"""

from __future__ import annotations

import contextlib
import itertools
import os
from collections.abc import Iterator
from functools import partial

import numpy as np

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from benchmarks.rows import _builds
from tacta._cli._timing import Work
from tacta._learning.adapters import new_game
from tacta.bots import BatchSearch, Random

GAMES = 256
ITERATIONS = 64


def positions(name: str, count: int = GAMES) -> list[tacta.Game]:
    """Each from another game, at a ply drawn evenly from its whole length."""
    model, rng, found = new_game(name, {}), np.random.default_rng(0), []
    for seed in range(count):
        game, bot = model.rematch(seed), Random(seed=seed, policy="engaged")
        while not game.is_over:
            game.play(bot.choose(game))
        for _ in range(rng.integers(game.ply) + 1):
            game.undo()
        found.append(game)
    return found


def search_all(games: list[tacta.Game], iterations: int, seed: int) -> None:
    search = BatchSearch(games, iterations=iterations, seed=seed, threads=2, explore=True)
    while (leaves := search.ask()) is not None:
        moves = len(leaves.choices.features)
        search.tell(np.ones(moves, np.float32), np.zeros(len(leaves), np.float32))
    search.result()


def batch_search(name: str, count: int = GAMES) -> Work:
    games, seeds = positions(name, count), itertools.count()

    def work() -> int:
        search_all(games, ITERATIONS, next(seeds))
        return count * ITERATIONS

    return work


def mctx_connect_four() -> Work:
    import jax
    import jax.numpy as jnp
    import mctx
    import pgx

    env = pgx.make("connect_four")
    step, rows, zeros = jax.vmap(env.step), jnp.arange(GAMES), jnp.zeros(GAMES)

    def logits_of(state: pgx.State) -> jax.Array:
        return jnp.where(state.legal_action_mask, 0.0, -1e9)

    def expand(_: None, key: jax.Array, action: jax.Array, state: pgx.State) -> tuple[object, ...]:
        after = step(state, action)
        reward = after.rewards[rows, state.current_player]
        discount = jnp.where(after.terminated, 0.0, -1.0)
        judged = mctx.RecurrentFnOutput(
            reward=reward, discount=discount, prior_logits=logits_of(after), value=zeros
        )
        return judged, after

    @jax.jit
    def search(key: jax.Array, state: pgx.State) -> tuple[jax.Array, jax.Array]:
        root = mctx.RootFnOutput(prior_logits=logits_of(state), value=zeros, embedding=state)
        found = mctx.gumbel_muzero_policy(
            None, key, root, expand, ITERATIONS, invalid_actions=~state.legal_action_mask
        )
        return found.action, found.action_weights

    # Six random plies, which can end no game.
    state = jax.vmap(env.init)(jax.random.split(jax.random.PRNGKey(0), GAMES))
    for ply in range(6):
        state = step(state, jax.random.categorical(jax.random.PRNGKey(ply), logits_of(state)))
    seeds = itertools.count()

    def work() -> int:
        jax.block_until_ready(search(jax.random.PRNGKey(next(seeds)), state))
        return GAMES * ITERATIONS

    return work


def mctx_on_one_core() -> Work:
    """On some machines, JAX's threads cost it more than they give."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    return mctx_connect_four()


@contextlib.contextmanager
def contenders(name: str) -> Iterator[Contenders]:
    with _builds.work_in(None, "batch_search", "mctx_on_one_core()") as on_one_core:
        yield {
            "tacta": batch_search(name),
            "mctx on Pgx connect four": mctx_connect_four(),
            "mctx on Pgx connect four, one core": on_one_core,
        }


def growth() -> tuple[float, str]:
    import psutil

    games = [positions(name, 500) for name in ("tacta", "tactica")]
    resident = []
    for seed in range(1010):
        for each in games:
            search_all(each, 16, seed)
        if seed in (9, 1009):
            resident.append(psutil.Process().memory_info().rss / 2**20)
    return resident[1] - resident[0], f"from {resident[0]:.0f} MB, after 10,000 to warm up"


ROWS: list[Row] = [
    *(
        Race(
            f"{name}.batch_search",
            f"{name.upper()} BatchSearch, 256 games, 64 iterations, two threads",
            "simulations/s",
            partial(contenders, name),
            slow=True,
        )
        for name in ("tacta", "tactica")
    ),
    Figure(
        "batch_search.memory",
        "Growth of the process over a million searches of 16 iterations",
        "MB",
        growth,
        slow=True,
    ),
]
