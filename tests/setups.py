"""The set-ups that the shared suites run over, and a seeded way to play them."""

import tacta

SETUPS = {
    "tacta": ("Tacta", {}),
    "tacta-6": ("Tacta", {"players": 6}),
    "tacta-quick": ("Tacta", {"variant": "quick", "suits": ["square", "triangle"], "players": 4}),
    "tacta-limited": ("Tacta", {"variant": "limited_space", "players": 3}),
    "tacta-sabotage": ("Tacta", {"variant": "sabotage", "players": 3}),
    "tacta-team": ("Tacta", {"variant": "team_up", "players": 4}),
    "tacta-team-6": ("Tacta", {"variant": "team_up", "players": 6}),
    "tacta-table": ("Tacta", {"table": [620, 480]}),
    "tactica": ("Tactica", {}),
    "tactica-advanced": ("Tactica", {"advanced": True, "victory_points": 7}),
    "tactica-points": ("Tactica", {"victory_points": 7, "points_only": True}),
    "tactica-3": ("Tactica", {"players": 3, "battles": 1, "advanced": True}),
    "tactica-4": ("Tactica", {"players": 4, "battles": 1, "victory_points": 7}),
    "tactica-6": ("Tactica", {"players": 6, "battles": 1, "forfeit": False, "thinning": False}),
}


def start(name, seed):
    kind, options = SETUPS[name]
    return getattr(tacta, kind)(seed=seed, **options)


def random_game(name, seed):
    """A finished game of random play that fights."""
    game = start(name, seed)
    bot = tacta.bots.Random(seed=seed, policy="engaged")
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def snapshots(name, seed, count):
    """About `count` copies from all through a random game: the first four plies, and its end."""
    moves = random_game(name, seed).history
    stride = max(1, len(moves) // count)
    game = start(name, seed)
    for move in moves:
        if game.ply < 4 or game.ply % stride == 0:
            yield game.copy()
        game.play(move.action)
    yield game


def finish(game, seed=0):
    """Plays on with seeded choices among the actions, and returns all that came of it."""
    actions = []
    while not game.is_over:
        legal = game.legal_actions()
        seed = (seed * 1103515245 + 12345) % 2**31
        actions.append(int(legal[(seed >> 8) % len(legal)]))
        game.play(actions[-1])
    return actions, game.key, game.outcome


def viewers(game):
    return [*range(game.players), None]


def everything(game):
    """All that can be seen of a position, by anyone."""
    return (
        game.ply,
        game.key,
        game.to_move,
        game.outcome,
        game.legal_actions().tolist(),
        [game.information_key(seat) for seat in viewers(game)],
        [game.view(seat) for seat in (0, game.players - 1)],
        [game.observation(seat).tobytes() for seat in range(game.players)],
    )
