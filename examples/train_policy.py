"""Trains a small TACTA policy from scratch by self-play, with PyTorch on the CPU.

    pip install torch
    python examples/train_policy.py

The policy scores each legal action from its features. It learns by REINFORCE from wins and losses
alone, and a critic that reads the observation steadies it.
"""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import tacta

GAME = tacta.Tacta(players=2)
SUMMARY = 115  # The head and the seats: see docs/tacta-observations.md.


def network(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 32), nn.ReLU(), nn.Linear(32, 1), nn.Flatten(-2))


def self_play_loss(policy: nn.Module, critic: nn.Module, env: tacta.VectorEnv) -> Tensor:
    """Plays one game in every row. They end together, as each lays every card."""
    batch = env.reset()
    movers, chosen, values = [], [], []
    while not batch.done.all():
        # torch.tensor copies, which matters: the next step overwrites the batch.
        movers.append(torch.tensor(batch.to_move, dtype=torch.int64))
        values.append(critic(torch.tensor(batch.observations[:, :SUMMARY]) / 10))
        choices = env.choices()
        logits = policy(torch.from_numpy(choices.features))
        actions = choices.sample(logits.detach(), random.getrandbits(64))
        # Summed over a row, this has the gradient of the chosen action's log chance.
        slopes = (choices.actions == actions[choices.rows]) - choices.softmax(logits.detach())
        terms = logits * torch.from_numpy(slopes)
        chosen.append(torch.zeros(env.count).index_add(0, torch.from_numpy(choices.rows), terms))
        batch = env.step(actions)
    returns = torch.tensor(batch.rewards).gather(1, torch.stack(movers, 1))
    surprise = returns - torch.stack(values, 1)
    return (surprise**2 - surprise.detach() * torch.stack(chosen, 1)).mean()


@torch.no_grad()
def win_rate(
    policy: nn.Module, rival: Callable[[tacta.VectorEnv], NDArray[np.int32]], seed: int
) -> float:
    """Over 2,000 new games, half in each seat. A tie is no win."""
    env = tacta.VectorEnv(GAME, 2000, seed=seed)
    batch, rows = env.reset(), np.arange(env.count)
    own_seat = rows % 2
    while not batch.done.all():
        choices = env.choices()
        best = choices.best(policy(torch.from_numpy(choices.features)))
        batch = env.step(np.where(batch.to_move == own_seat, best, rival(env)))
    return float((batch.rewards[rows, own_seat] > 0).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a TACTA policy by self-play.")
    parser.add_argument("--updates", type=int, default=60, help="of 256 games each")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    random.seed(arguments.seed)
    torch.set_num_threads(1)  # The networks are too small to share out.
    policy, critic = network(GAME.action_features().shape[1]), network(SUMMARY)
    optimiser = torch.optim.Adam([*policy.parameters(), *critic.parameters()], lr=0.02)
    env = tacta.VectorEnv(GAME, 256, seed=arguments.seed, threads=2)
    start = time.perf_counter()
    for _ in range(arguments.updates):
        optimiser.zero_grad()
        torch.autograd.backward(self_play_loss(policy, critic, env))
        optimiser.step()
    print(
        f"trained on {arguments.updates * env.count} games in {time.perf_counter() - start:.0f} s"
    )

    rivals = {"Random": tacta.VectorEnv.random_actions, "Greedy": tacta.VectorEnv.greedy_actions}
    for name, rival in rivals.items():
        print(f"wins against {name}: {win_rate(policy, rival, arguments.seed + 1):.1%}")


if __name__ == "__main__":
    main()
