"""How balanced a TACTICA card set is under Search's self-play.

python -m benchmarks.balance [CARD_SET] [--wars N] [--iterations N]
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import tacta

WARS = 400
ITERATIONS = 50


@dataclass(frozen=True)
class Balance:
    first_player_score: float  # A drawn war counts half.
    battle_endings: Counter[str]
    uses: dict[str, int]  # By card: times mustered, or played for its effect.
    turns: int

    @property
    def turn_limit_share(self) -> float:
        return self.battle_endings["turn_limit"] / self.battle_endings.total()


def measure(
    cards: tacta.CardSet, wars: int = WARS, iterations: int = ITERATIONS, seed: int = 0
) -> Balance:
    """Each seat is the first Player 1 in half of the wars."""
    start = [tacta.Tactica(card_set=cards, first=seat) for seat in (0, 1)]

    def self_play(number: int) -> tacta.Tactica:
        game = start[number % 2].rematch(seed + number)
        bot = tacta.bots.Search(iterations=iterations, seed=seed + number, goal="battles")
        while not game.is_over:
            game.play(bot.choose(game))
        return game

    score, turns = 0.0, 0
    endings: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for number, game in enumerate(threads.map(self_play, range(wars))):
            assert game.outcome is not None
            score += (game.outcome.returns[number % 2] + 1) / 2
            for event in game.events(None):
                if event["type"] == "battle_ended":
                    endings[event["reason"]] += 1
                elif event["type"] == "unit_placed" or event["type"] == "card_resolved":
                    uses[event["card"]] += 1
                turns += event["type"] == "turn_started"
    data = cards.to_dict()
    every_card = [*data["troops"], *data["tactics"]]
    return Balance(score / wars, endings, {card: uses[card] for card in every_card}, turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card_set", nargs="?")
    parser.add_argument("--wars", type=int, default=WARS)
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cards = tacta.CardSet.load(given.card_set) if given.card_set else tacta.Tactica().card_set
    found = measure(cards, given.wars, given.iterations, given.seed)
    print(f"The first Player 1 scores {found.first_player_score:.1%}.")
    print(f"{found.turn_limit_share:.1%} of battles reach the turn limit.")
    print(f"Turns a battle: {found.turns / found.battle_endings.total():.1f}")
    print("Battles end by:", dict(found.battle_endings.most_common()))
    print("Cards used:", found.uses)


if __name__ == "__main__":
    main()
