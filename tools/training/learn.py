"""The loop of playing and learning."""

from __future__ import annotations

import copy
import random
import time
from collections import Counter, deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import torch
from tqdm import tqdm

from tacta._storage.files import write_atomically
from tools.training.model import Model
from tools.training.wars import Batch, Lesson, Wars

SAMPLES_IN_TASK = 12_000
BATCHES_KEPT = 1500
LESSONS_A_SAMPLE = 2
LOSS_WEIGHTS = {"values": 10.0, "moves": 1.0, "idle": 2.0}
AVERAGED_STEPS = 100  # The weights that play are a running mean, which is steadier.
SECONDS_BETWEEN_RIVALS = 120
BATCHES_BEFORE_REVIVAL = 200


def learn(
    model: Model,
    lesson: Lesson,
    *,
    seconds: float,
    rates: tuple[float, float],
    workers: int,
    seed: int,
    checkpoint: Path,
) -> Model:
    """The learning rate goes from the first of `rates` to the second."""
    dice, wars, steady = random.Random(seed), Wars(seed), copy.deepcopy(model)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True)
    batches: deque[Batch] = deque(maxlen=BATCHES_KEPT)
    older, total = [model.weights()], Counter[str]()
    tasks: deque[Future[tuple[list[Batch], Counter[str]]]] = deque()
    start = time.monotonic()
    shown = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"
    with ThreadPoolExecutor(workers) as pool, tqdm(total=seconds, bar_format=shown) as bar:
        while bar.n < seconds:
            while len(tasks) <= workers:
                task = steady.weights(), older[:], lesson, SAMPLES_IN_TASK, dice.getrandbits(64)
                tasks.append(pool.submit(wars.play, *task))
            fresh, tally = tasks.popleft().result()
            if len(batches) < BATCHES_BEFORE_REVIVAL <= len(batches) + len(fresh):
                model.revive(batches)
                steady.load_state_dict(model.state_dict())
            batches += fresh
            total += tally
            optimiser.param_groups[0]["lr"] = rates[0] + (rates[1] - rates[0]) * bar.n / seconds
            losses = torch.zeros(len(LOSS_WEIGHTS))
            steps = round(len(fresh) * LESSONS_A_SAMPLE)
            for batch in dice.choices(batches, k=steps):
                losses += _step(model, steady, optimiser, batch) / steps
            write_atomically(checkpoint, [steady.weights().astype("<i2").tobytes()])
            if bar.n > len(older) * SECONDS_BETWEEN_RIVALS:
                older.append(steady.weights())
            figures = dict(zip(LOSS_WEIGHTS, losses.tolist(), strict=True))
            bar.set_postfix(figures | {key: f"{n:,}" for key, n in total.items()}, refresh=False)
            bar.update(min(seconds, time.monotonic() - start) - bar.n)
        pool.shutdown(cancel_futures=True)
    return steady


def _step(
    model: Model, steady: Model, optimiser: torch.optim.Optimizer, batch: Batch
) -> torch.Tensor:
    losses = model.losses(batch)
    optimiser.zero_grad()
    (losses @ torch.tensor(list(LOSS_WEIGHTS.values()))).backward()
    optimiser.step()
    model.keep_in_range()
    with torch.no_grad():
        for mean, latest in zip(steady.parameters(), model.parameters(), strict=True):
            mean.lerp_(latest, 1 / AVERAGED_STEPS)
    return losses.detach()
