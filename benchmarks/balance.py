"""How a TACTICA card set plays when Search meets itself.

python -m benchmarks.balance [CARD_SET] [--wars N] [--iterations N]
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import dropwhile
from multiprocessing import get_context
from typing import Any

import tacta
from benchmarks.rows import _scripts
from tacta.bots import Search

WARS = 200
ITERATIONS = 50
HOUSE_ENDINGS = ("stalemate", "turn_limit")
PASSED = ((1,), (2,), (1, 2))  # The battles that a rival may sit out.
# What must follow in the same turn for a card to have had an effect: an event, and its key that
# names the card's target.
SEQUELS = {
    "ride": ("moved", "unit"),
    "disengage": ("moved", "unit"),
    "boost": ("attacked", "unit"),
    "guard": ("attacked", "target"),
    "rout": ("routed", "unit"),
}


@dataclass
class Battle:
    attacks: list[bool] = field(default_factory=list)  # Whether each turn had any.
    captures: int = 0
    reason: str = ""
    is_drawn: bool = False
    has_creature: bool = False
    uses: Counter[str] = field(default_factory=Counter)  # Of each card, to some effect.

    @property
    def turns(self) -> int:
        return len(self.attacks)

    def lulls(self) -> list[bool]:
        """For each turn after that of the first attack, whether it had none."""
        return [not had for had in dropwhile(lambda had: not had, self.attacks)][1:]


@dataclass(frozen=True)
class War:
    score: float  # Of the first Player 1, or of the side that passes. A drawn war counts half.
    battles: list[Battle]


def _turns(events: Iterable[Any]) -> Iterator[list[Any]]:
    """The events of each turn, with those of the set-up that follows it."""
    turn: list[Any] = []
    for event in events:
        if event["type"] == "turn_started":
            yield turn
            turn = []
        turn.append(event)
    yield turn


def _effective_cards(turn: list[Any], tactics: dict[str, Any]) -> Iterator[str]:
    """Units that attacked, combinations, and tactics cards that did their work."""
    played: Any = None
    for event in turn:
        kind, card = event["type"], event.get("card")
        if kind == "card_played":
            played = event
        elif kind in ("attacked", "combined"):
            yield card
        elif kind == "card_resolved" and "unit" not in (table := tactics.get(card, ["unit"])):
            use = next(table[key] for key in ("combat", "movement", "mustering") if key in table)
            (effect,) = (
                use["effect"].values() if isinstance(use["effect"], dict) else [use["effect"]]
            )
            sequel, key = SEQUELS.get(effect, ("card_resolved", None))
            if any(e["type"] == sequel and (not key or e[key] == played["target"]) for e in turn):
                yield card


def battles_in(game: tacta.Tactica) -> list[Battle]:
    """Those that have ended."""
    battles, tactics = [Battle()], game.card_set.to_dict().get("tactics", {})
    for turn in list(_turns(game.events(None)))[1:]:
        battle, types = battles[-1], [event["type"] for event in turn]
        battle.attacks.append("attacked" in types)
        battle.captures += types.count("captured")
        battle.has_creature |= "summoned" in types
        battle.uses.update(_effective_cards(turn, tactics))
        if "battle_ended" in types:
            ending = turn[types.index("battle_ended")]
            battle.reason, battle.is_drawn = ending["reason"], not ending["winners"]
            battles.append(Battle())
    return battles[:-1]


def self_play(
    cards: tacta.CardSet,
    search: dict[str, Any],
    seed: int,
    passed: tuple[int, ...] = (),
    **options: Any,
) -> War:
    """The seeds take turns to make each seat the first Player 1. Seat 0 sits out `passed`."""
    game = tacta.Tactica(card_set=cards, seed=seed, first=seed % 2, **options)
    bot = Search(seed=seed, **search)
    bots: list[Any] = [_scripts.Scripted(partial(_scripts.passing, battles=passed), bot), bot]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game))
    assert game.outcome is not None
    score = (game.outcome.returns[0 if passed else seed % 2] + 1) / 2
    return War(score, battles_in(game))


def mean(numbers: Iterable[float]) -> float:
    return statistics.fmean(list(numbers) or [0])


@dataclass(frozen=True)
class Balance:
    """Each figure plays its wars when it is first asked for. `search` are Search's arguments."""

    cards: tacta.CardSet
    search: dict[str, Any]
    count: int = WARS
    seed: int = 0

    @cached_property
    def wars(self) -> list[War]:
        return self._play()

    @cached_property
    def one_offs(self) -> list[War]:
        return self._play(battles=1)

    @cached_property
    def advanced(self) -> list[War]:
        return self._play(advanced=True)

    def battles(self, number: int | None = None) -> list[Battle]:
        """The wars' battles of that number, the single battles for 0, or else all of both."""
        if number is None:
            return [battle for war in self.wars + self.one_offs for battle in war.battles]
        wars, index = (self.wars, number - 1) if number else (self.one_offs, 0)
        return [battle for war in wars for battle in war.battles[index : index + 1]]

    def turns(self, number: int) -> tuple[float, str]:
        lengths = [battle.turns for battle in self.battles(number)] or [0]
        within = mean(turns <= 40 for turns in lengths)
        return statistics.median(lengths), f"{within:.0%} within 40"

    def share(self, flags: Callable[[Battle], Iterable[bool]]) -> tuple[float, str]:
        """A percentage over all battles, and then those of a single one and of a war's three."""

        def among(number: int | None) -> float:
            return 100 * mean(flag for battle in self.battles(number) for flag in flags(battle))

        return among(None), ", ".join(f"{among(number):.0f}" for number in range(4))

    def lulls(self) -> tuple[float, str]:
        return self.share(Battle.lulls)

    def house_endings(self) -> tuple[float, str]:
        return self.share(lambda battle: [battle.reason in HOUSE_ENDINGS])

    def draws(self) -> tuple[float, str]:
        return self.share(lambda battle: [battle.is_drawn])

    def second_battles_fought(self) -> float:
        """Of all wars, so that one that ends sooner counts against it."""
        return 100 * sum(battle.captures > 0 for battle in self.battles(2)) / len(self.wars)

    def first_player_score(self) -> tuple[float, str]:
        in_wars, alone = (100 * mean(w.score for w in wars) for wars in (self.wars, self.one_offs))
        return in_wars, f"{alone:.0f} in a single battle"

    def passing_score(self) -> tuple[float, str]:
        """The best of a side that sits out Battle 1, Battle 2 or both, and then all three."""
        scores = [100 * mean(war.score for war in self._play(passed=each)) for each in PASSED]
        return max(scores), ", ".join(f"{score:.0f}" for score in scores)

    def uses(self) -> Counter[str]:
        """By card, to some effect. Combinations are counted in advanced wars."""
        view = tacta.Tactica(card_set=self.cards, advanced=True).view(None)
        basic = sum((battle.uses for battle in self.battles()), Counter[str]())
        advanced = sum((b.uses for war in self.advanced for b in war.battles), Counter[str]())
        return Counter(
            {
                key: (advanced if card["type"] == "combination" else basic)[key]
                for key, card in view["cards"].items()
            }
        )

    def creature_share(self) -> float:
        return 100 * mean(any(b.has_creature for b in war.battles) for war in self.advanced)

    def _play(self, **options: Any) -> list[War]:
        play = partial(self_play, self.cards, self.search, **options)
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            return list(pool.map(play, range(self.seed, self.seed + self.count)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card_set", nargs="?")
    parser.add_argument("--goal", choices=["war", "battles"], default="war")
    parser.add_argument("--wars", type=int, default=WARS)
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cards = tacta.CardSet.load(given.card_set) if given.card_set else tacta.Tactica().card_set
    search = {"iterations": given.iterations, "goal": given.goal}
    found = Balance(cards, search, given.wars, given.seed)
    for number, name in enumerate(["A single battle", "Battle 1", "Battle 2", "Battle 3"]):
        endings = dict(Counter(battle.reason for battle in found.battles(number)).most_common())
        print(
            "{}: a median of {:g} turns, {}. Ended by {}".format(
                name, *found.turns(number), endings
            )
        )
    print("Turns with no attack, after the first: {:.0f}% ({})".format(*found.lulls()))
    print("Battles ended by a house rule: {:.0f}% ({})".format(*found.house_endings()))
    print("Drawn battles: {:.0f}% ({})".format(*found.draws()))
    print(f"Wars in which Battle 2 has a capture: {found.second_battles_fought():.0f}%")
    print("The first Player 1 scores {:.0f}% ({})".format(*found.first_player_score()))
    print(
        "Sitting out Battle 1, 2 or both scores up to {:.0f}% ({})".format(*found.passing_score())
    )
    print(f"A creature appears in {found.creature_share():.0f}% of advanced wars")
    print("Cards used to some effect:", dict(found.uses()))


if __name__ == "__main__":
    main()
