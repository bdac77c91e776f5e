"""How balanced a TACTICA card set is under Search's self-play.

python -m benchmarks.balance [CARD_SET] [--goal war|battles] [--wars N] [--iterations N]
"""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import tacta
from benchmarks.rows import _scripts

WARS = 400
ITERATIONS = 50
# A third battle is a real one if each side brings so many troop cards, and it lasts so many turns.
TROOPS, TURNS = 4, 4
# What must follow in the same turn for a card to have had an effect: an event, and its key that
# names the card's target.
SEQUELS = {
    "ride": ("moved", "unit"),
    "disengage": ("moved", "unit"),
    "boost": ("attacked", "unit"),
    "guard": ("attacked", "target"),
    "rout": ("routed", "unit"),
}


@dataclass(frozen=True)
class War:
    score: float  # Of the first Player 1, or of the side with a script. A drawn war counts half.
    endings: list[str]
    turns: list[int]
    captures: list[int]
    fewest_troops: int  # At the start of the third battle; 0 if there was none.
    uses: Counter[str]
    has_creature: bool


def _turns(game: tacta.Tactica) -> Iterator[list[Any]]:
    """The events of each turn, with those of the set-up that follows it."""
    events: list[Any] = []
    for event in game.events(None):
        if event["type"] == "turn_started":
            yield events
            events = []
        events.append(event)
    yield events


def _effective_cards(turn: list[Any], cards: dict[str, Any]) -> Iterator[str]:
    """Units that attacked, weathers, and tactics cards that did their work."""
    played: Any = None
    for event in turn:
        kind, card = event["type"], event.get("card")
        if kind == "card_played":
            played = event
        elif kind == "attacked" or (
            kind == "combined" and "unit" not in cards["combinations"][card]
        ):
            yield card
        elif kind == "card_resolved" and "unit" not in (table := cards["tactics"][card]):
            use = next(table[key] for key in ("combat", "movement", "mustering") if key in table)
            (effect,) = (
                use["effect"].values() if isinstance(use["effect"], dict) else [use["effect"]]
            )
            sequel, key = SEQUELS.get(effect, ("card_resolved", None))
            if any(e["type"] == sequel and (not key or e[key] == played["target"]) for e in turn):
                yield card


@dataclass(frozen=True)
class Balance:
    """Each figure plays its wars when it is first asked for."""

    cards: tacta.CardSet
    goal: str = "war"
    wars: int = WARS
    iterations: int = ITERATIONS
    seed: int = 0

    @cached_property
    def basic(self) -> list[War]:
        return self._play()

    @cached_property
    def advanced(self) -> list[War]:
        return self._play(advanced=True)

    def first_player_score(self) -> float:
        return self._mean(lambda war: war.score, self.basic)

    def endings(self) -> Counter[str]:
        return Counter(ending for war in self.basic for ending in war.endings)

    def turn_limit_share(self) -> float:
        return self.endings()["turn_limit"] / self.endings().total()

    def turns(self) -> list[float]:
        """The mean length of each battle."""
        lengths = ([war.turns[n] for war in self.basic if len(war.turns) > n] for n in range(3))
        return [sum(each) / max(1, len(each)) for each in lengths]

    def fought_early_battles(self) -> float:
        return self._mean(lambda war: sum(map(bool, war.captures[:2])) / 2, self.basic)

    def real_third_battles(self) -> float:
        """As a share of all wars, so that one that ends early counts against it."""
        return self._mean(
            lambda war: war.fewest_troops >= TROOPS and war.turns[2] >= TURNS, self.basic
        )

    def conceding_score(self, script: _scripts.Script) -> float:
        """Of a side that follows the script, and then searches like its rival."""
        return self._mean(lambda war: war.score, self._play(script))

    def uses(self) -> dict[str, int]:
        """By card, to some effect. Combinations are counted in advanced wars."""
        data = self.cards.to_dict()
        groups = [("troops", self.basic), ("tactics", self.basic), ("combinations", self.advanced)]
        return {
            card: sum(war.uses[card] for war in wars)
            for group, wars in groups
            for card in data.get(group, {})
        }

    def creature_share(self) -> float:
        return self._mean(lambda war: war.has_creature, self.advanced)

    @staticmethod
    def _mean(measure: Callable[[War], float], wars: list[War]) -> float:
        return sum(map(measure, wars)) / len(wars)

    def _play(self, script: _scripts.Script | None = None, advanced: bool = False) -> list[War]:
        """The seats take turns to be the first Player 1. A script is for seat 0."""
        start = [tacta.Tactica(card_set=self.cards, first=n, advanced=advanced) for n in (0, 1)]
        cards = {"combinations": {}} | self.cards.to_dict()

        def self_play(number: int) -> War:
            seed, fewest = self.seed + number, 0
            game = start[number % 2].rematch(seed)
            bot = tacta.bots.Search(iterations=self.iterations, seed=seed, goal=self.goal)
            bots = [bot if script is None else _scripts.Scripted(script, bot), bot]
            while (seat := game.to_move) is not None:
                was_early = game.battle < 3
                game.play(bots[seat].choose(game))
                if was_early and game.battle == 3:
                    fewest = min(side["pile"]["troops"] for side in game.view(None)["sides"])
            assert game.outcome is not None
            score = (game.outcome.returns[0 if script else number % 2] + 1) / 2
            endings, turns, captures, uses = [], [0], [0], Counter[str]()
            for turn in list(_turns(game))[1:]:
                turns[-1] += 1
                captures[-1] += sum(event["type"] == "captured" for event in turn)
                uses.update(_effective_cards(turn, cards))
                if reasons := [e["reason"] for e in turn if e["type"] == "battle_ended"]:
                    endings += reasons
                    turns.append(0)
                    captures.append(0)
            has_creature = any(event["type"] == "summoned" for event in game.events(None))
            return War(score, endings, turns[:-1], captures[:-1], fewest, uses, has_creature)

        with ThreadPoolExecutor(os.cpu_count()) as threads:
            return list(threads.map(self_play, range(self.wars)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card_set", nargs="?")
    parser.add_argument("--goal", choices=["war", "battles"], default="war")
    parser.add_argument("--wars", type=int, default=WARS)
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cards = tacta.CardSet.load(given.card_set) if given.card_set else tacta.Tactica().card_set
    found = Balance(cards, given.goal, given.wars, given.iterations, given.seed)
    print(f"The first Player 1 scores {found.first_player_score():.1%}.")
    print(f"{found.turn_limit_share():.1%} of battles reach the turn limit.")
    print("Turns in each battle:", *(f"{turns:.1f}" for turns in found.turns()))
    print("Battles end by:", dict(found.endings().most_common()))
    print(f"{found.fought_early_battles():.1%} of early battles have a capture.")
    print(f"{found.real_third_battles():.1%} of wars have a real third battle.")
    for script in _scripts.passing, _scripts.forfeiting:
        print(f"Twice {script.__name__} scores {found.conceding_score(script):.1%}.")
    print(f"A creature appears in {found.creature_share():.1%} of advanced wars.")
    print("Cards used to some effect:", found.uses())


if __name__ == "__main__":
    main()
