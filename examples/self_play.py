"""Trains a network from random weights by self-play with search, with PyTorch on the CPU.

    pip install torch onnxscript "tacta[onnx]"
    python examples/self_play.py tacta      # or tactica; --dask uses a Dask LocalCluster

It learns from wins and losses alone, goes on from any checkpoint, and writes model.onnx.
"""

import argparse
import collections
import multiprocessing
import random
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

import tacta
from tacta.bots import BatchSearch, Greedy, Leaves, OnnxNetwork, Search

GAMES = {"tacta": tacta.Tacta(), "tactica": tacta.Tactica(battles=1, forfeit=False, thinning=False)}
Example = tuple[np.ndarray, ...]  # An observation, its moves' features and weights, and its value.


class Network(nn.Module):
    """Scores each move from its features, and the position from those and the observation."""

    def __init__(self, game: tacta.Game, size: int = 32) -> None:
        super().__init__()
        # TACTA's first cells sum up the rest: see docs/tacta-observations.md.
        self.cells = 115 if isinstance(game, tacta.Tacta) else game.observation_shape[0]
        self.see = nn.Linear(self.cells, size)
        self.move = nn.Sequential(nn.Linear(game.action_features().shape[1], size), nn.ReLU())
        self.policy = nn.Sequential(nn.Linear(size, size), nn.ReLU(), nn.Linear(size, 1))
        self.value = nn.Sequential(nn.ReLU(), nn.Linear(2 * size, 1), nn.Tanh())

    def forward(self, seen: Tensor, features: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Move `i` belongs to position `rows[i]`. Gives the moves' log chances, and the values."""
        moves, zeros = self.move(features / 4), features.new_zeros(seen.shape[0])
        logits = self.policy(moves)[:, 0]
        logits = logits - (zeros - 1e9).scatter_reduce(0, rows, logits.detach(), "amax")[rows]
        logs = logits - zeros.scatter_add(0, rows, logits.exp()).log()[rows]
        position = self.see(seen[:, : self.cells] / 8)
        likely = moves * logs.detach().exp()[:, None]
        expected = torch.zeros_like(position).scatter_add(0, rows[:, None].expand_as(moves), likely)
        return logs, self.value(torch.cat([position, expected], 1))[:, 0]

    @torch.inference_mode()
    def judge(self, leaves: Leaves) -> tuple[Tensor, Tensor]:
        torch.set_num_threads(1)  # Each worker has a core.
        arrays = leaves.observations, leaves.choices.features, leaves.choices.rows
        logs, values = self(*map(torch.from_numpy, arrays))
        return logs.exp(), values


def self_play(network: Network, model: tacta.Game, count: int, seed: int) -> list[Example]:
    games = [model.rematch(seed + index) for index in range(count)]
    records: list[list[Any]] = [[] for _ in games]
    while live := [index for index, game in enumerate(games) if not game.is_over]:
        search = BatchSearch([games[at] for at in live], iterations=16, seed=seed, explore=True)
        while (leaves := search.ask()) is not None:
            search.tell(*network.judge(leaves))
        found = search.result()
        for row, index in enumerate(live):
            game, weights = games[index], found.weights[row, found.legal[row] >= 0]
            arrays = game.observation(game.to_move), game.action_features(), weights
            records[index].append((arrays, found.values[row], 1 - 2 * game.to_move))
            game.play(found.actions[row])
    examples = []
    for game, record in zip(games, records, strict=True):
        target = game.outcome.returns[0]  # Seat 0's: the result, blended with later searches.
        for arrays, value, sign in reversed(record):
            target = 0.9 * target + 0.1 * sign * value
            examples.append((*arrays, np.float32([sign * target])))
    return examples


def loss_on(network: Network, examples: list[Example]) -> Tensor:
    columns = map(np.concatenate, zip(*examples, strict=True))
    seen, features, weights, targets = map(torch.from_numpy, columns)
    rows = torch.repeat_interleave(torch.tensor([len(example[1]) for example in examples]))
    logs, values = network(seen.view(len(examples), -1), features, rows)
    return -(weights @ logs) / len(examples) + 4 * nn.functional.mse_loss(values, targets)


def train(game: tacta.Game, executor: Executor, options: argparse.Namespace) -> Network:
    network = Network(game)
    optimiser = torch.optim.AdamW(network.parameters(), lr=0.004, weight_decay=0.1)
    parts = {"network": network, "optimiser": optimiser}
    path = options.checkpoint or Path(f"{options.game}.pt")
    for name, state in (torch.load(path) if path.exists() else {}).items():
        parts[name].load_state_dict(state)
    recent: collections.deque[Example] = collections.deque(maxlen=100_000)
    start, seconds = time.monotonic(), 60 * options.minutes
    with tqdm(total=seconds, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}") as bar:
        while bar.n < seconds:
            seeds = [random.getrandbits(60) for _ in range(options.workers)]
            played = executor.map(partial(self_play, network, game, options.games), seeds)
            recent += (fresh := [example for examples in played for example in examples])
            pool = list(recent)
            for _ in range(1 + len(fresh) // 128):
                optimiser.zero_grad()
                (loss := loss_on(network, random.choices(pool, k=256))).backward()
                optimiser.step()
            torch.save({name: part.state_dict() for name, part in parts.items()}, f"{path}.new")
            Path(f"{path}.new").replace(path)  # Ctrl-C never leaves half a checkpoint.
            bar.set_postfix(loss=loss.item(), refresh=False)
            bar.update(min(seconds, time.monotonic() - start) - bar.n)
    return network


def export(network: Network, game: tacta.Game, path: Path) -> None:
    leaves = BatchSearch([game.rematch(seed) for seed in range(4)], iterations=1).ask()
    arrays = np.float32(leaves.observations), leaves.choices.features, leaves.choices.rows
    torch.onnx.export(
        network.eval(),
        tuple(map(torch.from_numpy, arrays)),
        path,
        input_names=["observations", "features", "rows"],
        output_names=["logits", "values"],
        dynamic_shapes=[{0: torch.export.Dim.DYNAMIC}] * 3,  # Any number of positions and moves.
        external_data=False,  # One file.
        verbose=False,
    )


def main(executor: Executor, options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    game = GAMES[options.game]
    export(train(game, executor, options), game, options.model)
    bot = Search(network=OnnxNetwork(options.model), iterations=64)
    bots = {"network": bot, "greedy": Greedy()}
    results = tacta.arena.play(game, bots, games=options.rate, seed=1, executor=executor)
    print(results.table(anchor="greedy"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a network by self-play with search.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--minutes", type=float, default=8, help="of training")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--games", type=int, default=64, help="that a worker plays at once")
    parser.add_argument("--rate", type=int, default=200, help="games against Greedy at the end")
    parser.add_argument("--checkpoint", type=Path, help="by default GAME.pt")
    parser.add_argument("--model", type=Path, default="model.onnx", help="the file to export to")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--dask", action="store_true")
    options = parser.parse_args()
    if options.dask:
        from distributed import Client, LocalCluster

        local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        with LocalCluster(n_workers=options.workers, **local) as cluster, Client(cluster) as client:
            main(client.get_executor(), options)
    else:
        with ProcessPoolExecutor(options.workers, multiprocessing.get_context("spawn")) as pool:
            main(pool, options)
