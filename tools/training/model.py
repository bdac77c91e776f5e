"""The twin of csrc/tactica/ai/network/network.cpp, in floating point, which can learn."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from tools.training.build import native
from tools.training.wars import Batch, Weights

SIGNAL_SCALE, MAX_SIGNAL = 256, 2047 / 256
WEIGHT_SCALE, MAX_WEIGHT = 2048, 2.0
UNITS_IN_POOL = 8
IDLE_SCALE = 8
CENTRING = 1e-4  # Holds the moves' scores near 0, where whole numbers round them least.
SILENT_SHARE = 0.005  # Of its outputs are above 0.
IN_WAR = 0  # Among a side's inputs.


class Model(nn.Module):
    def __init__(self, weights: Weights | None = None) -> None:
        """Without weights, it starts from random ones."""
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*size) for size in native().network_layers())
        if weights is None:
            return
        rest = torch.from_numpy(weights / np.float32(WEIGHT_SCALE))
        for layer in self.layers:
            outputs, inputs = layer.weight.shape
            bias, pairs, rest = rest.tensor_split([outputs, outputs * (1 + inputs)])
            layer.bias.data = bias.clone()
            layer.weight.data = pairs.reshape(-1, outputs, 2).transpose(0, 1).reshape(outputs, -1)

    def weights(self) -> Weights:
        """As the core takes them."""
        parts = []
        for layer in self.layers:
            pairs = layer.weight.reshape(len(layer.bias), -1, 2).transpose(0, 1)
            parts += [layer.bias, pairs.flatten()]
        return (torch.cat(parts).detach() * WEIGHT_SCALE).round().to(torch.int16).numpy()

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The scores of each sample's teams and of all the moves, and the idle turns."""
        unit, side, team, outlook, context, move, score, logit, idle = self.layers
        count, players, _ = batch.sides.shape
        members = torch.from_numpy(batch.members)
        sides = _signals(batch.sides)

        units = _rectified(unit(_signals(batch.units)))
        pools = units.new_zeros(count * players, unit.out_features)
        pools = pools.index_add(0, _owners(batch.unit_counts), units) / UNITS_IN_POOL
        pools = pools.clamp(max=MAX_SIGNAL).reshape(count, players, -1)
        by_side = _rectified(side(torch.cat([sides, pools], 2)))

        means = [(seats / seats.sum(1, keepdim=True)) @ by_side for seats in (members, 1 - members)]
        wars = _signals(batch.wars)[:, None].expand(-1, len(members), -1)
        by_team = _rectified(team(torch.cat([*means, wars], 2)))
        outlooks = _rectified(outlook(by_team))
        scores = score(outlooks)[..., 0]
        scores = scores.masked_fill(sides[..., IN_WAR] @ members.T == 0, -1000)

        rows, movers = torch.arange(count), torch.from_numpy(batch.movers).long()
        situations = [by_team[rows, members.argmax(0)[movers]], by_side[rows, movers]]
        contexts = context(torch.cat(situations, 1)).index_select(0, _owners(batch.move_counts))
        logits = logit(_rectified(move(_signals(batch.moves)) + contexts))[:, 0]
        return scores, logits, IDLE_SCALE * idle(outlooks).mean((1, 2))

    def losses(self, batch: Batch) -> Tensor:
        """Of the winning team, of the search's policy and of the idle turns."""
        scores, logits, idle_turns = self(batch)
        teams = len(batch.members)
        returns = torch.from_numpy(batch.returns[:, batch.members.argmax(1)])
        chances = ((returns * (teams - 1) + 1) / teams).clamp(0, 1) * (scores > -1000)
        of_values = nn.functional.cross_entropy(scores, chances)

        owners, zeros = _owners(batch.move_counts), logits.new_zeros(len(scores))
        best = zeros.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)
        logits = logits - best[owners]
        # A sample with no moves gets 1. A clamp would also cut off the gradient of a sure move.
        empty = torch.from_numpy(batch.move_counts == 0).float()
        totals = empty.index_add(0, owners, logits.exp()).log()
        surprise = totals.sum() - logits @ torch.from_numpy(batch.policy)
        of_moves = (surprise + CENTRING * (best + totals).square().sum()) / len(scores)
        errors = (idle_turns - torch.from_numpy(batch.idle_turns)) / IDLE_SCALE
        return torch.stack([of_values, of_moves, errors.square().mean()])

    @torch.no_grad()
    def revive(self, batches: Sequence[Batch]) -> None:
        """Start again each neuron that is all but silent in every batch. Nothing reads it yet."""
        unit, side, team, outlook, context, _, score, _, idle = self.layers
        sides, teams = side.out_features, team.out_features
        readers = {  # Each with the column at which it reads that layer.
            unit: [(side, side.in_features - unit.out_features)],
            side: [(team, 0), (team, sides), (context, teams)],
            team: [(outlook, 0), (context, 0)],
            outlook: [(score, 0), (idle, 0)],
        }
        silent = {layer: torch.ones(layer.out_features, dtype=torch.bool) for layer in readers}

        def listen(layer: nn.Module, _: object, sums: Tensor) -> None:
            silent[layer] &= (sums.flatten(0, -2) > 0).float().mean(0) < SILENT_SHARE

        hooks = [layer.register_forward_hook(listen) for layer in readers]
        for batch in batches:
            self(batch)
        for hook in hooks:
            hook.remove()
        for layer, neurons in silent.items():
            layer.weight[neurons] = nn.Linear(layer.in_features, layer.out_features).weight[neurons]
            layer.bias[neurons] = 0
        for layer, neurons in silent.items():
            for reader, first in readers[layer]:
                reader.weight[:, first + neurons.nonzero()[:, 0]] = 0

    @torch.no_grad()
    def keep_in_range(self) -> None:
        for numbers in self.parameters():
            numbers.clamp_(-MAX_WEIGHT, MAX_WEIGHT)


def _signals(cells: np.ndarray) -> Tensor:
    return torch.from_numpy(cells).float().mul_(1 / SIGNAL_SCALE)


def _rectified(sums: Tensor) -> Tensor:
    return nn.functional.hardtanh(sums, 0, MAX_SIGNAL, inplace=True)


def _owners(counts: np.ndarray) -> Tensor:
    """For each row of a ragged table, the index of its count."""
    return torch.from_numpy(np.repeat(np.arange(counts.size), counts.ravel()))
