"""A bot of your own, for both games: it tries each move in a few guesses at the hidden cards.

Run `python examples/custom_bot.py` to see it play TACTA against Random.
"""

import random

import tacta


class FlatMonteCarlo:
    """Picks the move whose random continuations end best."""

    def __init__(self, guesses: int = 4, playouts: int = 16, seed: int | None = None) -> None:
        self.guesses = guesses
        self.playouts = playouts
        self.rng = random.Random(seed)

    def choose(self, game: tacta.Game) -> tacta.Move:
        seat = game.to_move
        totals = dict.fromkeys(game.legal_actions().tolist(), 0.0)
        for _ in range(self.guesses):
            # `game` holds every secret. A fair bot looks ahead only in resampled games.
            seed = self.rng.getrandbits(64)
            guess = game.resample(seat, seed)
            for action in totals:
                guess.play(action)
                ends = tacta.playouts(guess, self.playouts, seed=seed, policy="engaged")
                totals[action] += ends.returns[:, seat].sum()
                guess.undo()
        move: tacta.Move = game.move(max(totals, key=totals.__getitem__))
        return move


def main(games: int = 10) -> None:
    wins = 0
    for number in range(games):
        game, own_seat = tacta.Tacta(seed=number), number % 2
        own, rival = FlatMonteCarlo(seed=number), tacta.bots.Random(seed=number)
        while not game.is_over:
            game.play(own.choose(game) if game.to_move == own_seat else rival.choose(game))
        wins += game.scores[own_seat] > game.scores[1 - own_seat]
    print(f"won {wins} of {games} games against Random")


if __name__ == "__main__":
    main()
