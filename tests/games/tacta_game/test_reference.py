"""The engine against the Shapely reference, at every ply of seeded whole games."""

import random
from collections import Counter
from dataclasses import asdict, dataclass, field
from itertools import chain, islice

import pytest
from games.tacta_game import reference
from games.tacta_game.reference import Card, Laid, Pose, Round, Sizes, Table, corners, outline

import tacta

SUITS = {"C": "circle", "S": "square", "T": "triangle"}
SMALLER = Sizes(90, 131, 3, 0, 35, 41, 17, 19)
THINNER = Sizes(100, 200, 0, 1, 30, 25, 10, 10)


@dataclass
class Case:
    players: int = 2
    variant: str = "standard"
    suits: str = "CST"
    table: tuple | None = None
    sizes: Sizes = field(default_factory=Sizes)
    decks: tuple | None = None
    first: int | None = None
    greedy: bool = False
    shows: tuple = ()  # What must happen in it, or it proves less than it claims to.

    @property
    def teams(self):
        return self.players // 2 if self.variant == "team_up" else self.players

    def start(self, seed):
        sizes = asdict(self.sizes)
        frame = {key: sizes.pop(key) for key in ("width", "height", "border", "clearance")}
        cards = {**tacta.CardSet.builtin("tacta").to_dict(), "frame": frame, "sizes": sizes}
        return tacta.Tacta(
            players=self.players,
            variant=self.variant,
            suits=None if self.suits == "CST" else [SUITS[suit] for suit in self.suits],
            table=self.table,
            card_set=None if self.sizes == Sizes() else tacta.CardSet.from_dict(cards),
            decks=self.decks and [deck.split() for deck in self.decks],
            first=self.first,
            seed=seed,
        )


CASES = {
    **{f"{players} players": Case(players) for players in range(2, 7)},
    "quick": Case(3, "quick", "T", first=2),
    "quick, two suits": Case(2, "quick", "CT"),
    "limited space": Case(3, "limited_space"),
    "sabotage": Case(3, "sabotage", "CS"),
    "sabotage, other suits": Case(2, "sabotage", "ST"),
    "team up": Case(4, "team_up"),
    "greedy, team up": Case(6, "team_up", greedy=True),
    "table": Case(2, table=(700, 560), shows=("discard",)),
    "narrow table": Case(2, table=(1500, 190), shows=("free", "discard")),
    "table of one card": Case(2, "quick", "S", table=(108, 168), shows=("discard",)),
    "limited space on a table": Case(4, "limited_space", table=(601, 601)),
    "clearance": Case(3, sizes=Sizes(clearance=4)),
    "smaller cards": Case(3, sizes=SMALLER),
    "thinner cards on a table": Case(2, sizes=THINNER, table=(900, 900)),
    "greedy": Case(greedy=True),
    "greedy, 4 players": Case(4, "quick", "S", greedy=True),
    "greedy, limited space": Case(2, "limited_space", greedy=True),
    "greedy, sabotage": Case(3, "sabotage", "CT", greedy=True),
    "greedy on a table": Case(3, "quick", "C", table=(800, 300), greedy=True),
    "fixed decks": Case(3, decks=("T5 orange:C4 S1 T6", "C6", "blue:C5 S2 T5 C1 C2 C3")),
}


def card_of(move):
    return Card(move.card, move.colour)


def decks_played(turns, players):
    """The order that the decks must have had, for those (seat, move) pairs to use them up."""
    return tuple(
        [card_of(move) for mover, move in turns if (mover, move.end) == (seat, "top")]
        + [card_of(move) for mover, move in turns[::-1] if (mover, move.end) == (seat, "bottom")]
        for seat in range(players)
    )


def play_out(game, case, seed):
    """Who made which move in a whole game. Free placements go off the list where they can."""
    rng, turns = random.Random(seed), []
    bot = tacta.bots.Greedy(seed=seed) if case.greedy else tacta.bots.Random(seed=seed)
    while not game.is_over:
        move = bot.choose(game)
        if move.kind == "place" and move.target_card is None and not case.greedy:
            move = placement(game, move.end, nearby(move.pose, rng)) or move
        turns.append((game.to_move, move))
        game.play(move)
    return turns


def nearby(pose, rng):
    x, y = (round(value) + rng.randint(-150, 150) // rng.choice([1, 50]) for value in pose[:2])
    return Pose(x, y, rng.choice([pose.rotation, rng.randrange(8)]), rng.random() < 0.5)


def placement(game, end, pose):
    try:
        return game.placement(end, tuple(pose))
    except tacta.IllegalMoveError:
        return None


def check_table(game, state):
    view = game.view(None)
    assert game.scores == state.scores()
    states = {}
    for card, laid in zip(view["cards"], state.table.laid, strict=True):
        assert corners(card["frame"]) == outline(laid.frame)
        assert {shape["name"]: len(shape["dots"]) for shape in card["shapes"]} == laid.dots
        for shape in card["shapes"]:
            if shape["dots"]:
                states[card["number"], shape["name"]] = shape["state"]
    assert states == state.table.states
    newest = state.table.laid[-1]
    for shape in view["cards"][-1]["shapes"]:
        assert corners(shape["polygon"]) == outline(newest.shapes[shape["name"]])
    for seat, deck in zip(view["seats"], state.decks, strict=True):
        colour = reference.COLOURS[seat["seat"] % state.teams]
        assert seat["exposed"] == state.table.dots(colour, "exposed")
        assert seat["safe"] == seat["score"] - seat["exposed"]
        outer = [Card(card.name, card.colour) for card in game.outer_cards(seat["seat"]) or ()]
        assert outer == deck[:1] + deck[-1:]


def check_connections(game, state, expected, rng):
    sizes, moves = state.table.sizes, game.legal_moves()
    looks = [Laid(sizes, move.pose, card_of(move)).look for move in moves]
    assert Counter(looks) == dict.fromkeys(expected, 1)
    for move, look in zip(moves, looks, strict=True):
        assert card_of(move) == state.outer_cards()[move.end]
        ways = [(j.pose[2:], j.shape, j.target, j.target_shape) for j in expected[look]]
        assert (move.pose[2:], move.shape, move.target_card, move.target_shape) in ways
    # Poses in which shapes coincide are the nearest misses, and the duplicates of listed moves.
    end, card = rng.choice(list(state.outer_cards().items()))
    target = rng.choice(state.table.laid)
    poses = [c.pose for c, shape, _ in target.coincidences if shape in reference.LAYOUTS[card.name]]
    for pose in poses[:24]:
        look, move = Laid(sizes, pose, card).look, placement(game, end, pose)
        assert move == (moves[looks.index(look)] if look in expected else None)


def check_stuck(game, state, rng):
    table, moves = state.table, game.legal_moves()
    assert {card_of(move) for move in moves} == set(state.outer_cards().values())
    if table.edge:
        assert table.corner_spots <= {move.pose for move in moves}
    if moves[0].kind == "discard":
        assert table.edge and {move.kind for move in moves} == {"discard"}
        return
    assert all(move.target_card is None and table.is_free(move.pose) for move in moves)
    for _ in range(40):
        pose = nearby(rng.choice([*moves, *table.laid]).pose, rng)
        assert (placement(game, "top", pose) is not None) == table.is_free(pose)


def check_greedy(game, state, chosen):
    leads = {
        str(move): state.after(move.end, move.pose).yardstick(state.to_move)
        for move in game.legal_moves()
    }
    assert leads[str(chosen)] == max(leads.values())


def expected_cards(case, kept):
    """For each round, each team's cards in any order."""
    seats = range(case.teams)
    if case.decks:
        named = [[name.split(":")[::-1] for name in deck.split()] for deck in case.decks]
        return [[[Card(*[*n, reference.COLOURS[s]][:2]) for n in named[s]] for s in seats]]
    if case.variant == "sabotage":
        return [[reference.sabotage_cards(seat, case.suits, kept) for seat in seats]]
    rounds = "CST" if case.variant == "limited_space" else [case.suits]
    return [[reference.suit_cards(seat, suits) for seat in seats] for suits in rounds]


def compare(case, seed, greedy_stride=1):
    """Plays a game, which shows the order of its decks, and replays it beside the reference."""
    turns, game = play_out(case.start(seed), case, seed), case.start(seed)
    rng, seen, kept = random.Random(seed), Counter(), {}
    while case.variant == "sabotage" and len(kept) < case.players:
        assert {move.suit for move in game.legal_moves()} == {SUITS[s] for s in case.suits}
        seat, move = turns.pop(0)
        kept[seat] = move.suit[0].upper()
        game.play(move)
    scores = (0,) * case.players
    for cards in expected_cards(case, kept):
        length = sum(map(len, cards))
        this_round, turns = turns[:length], turns[length:]
        decks = decks_played(this_round, case.players)
        assert [sorted(chain(*decks[n :: case.teams])) for n in range(case.teams)] == list(
            map(sorted, cards)
        )
        first = reference.first_player(decks) if case.first is None else case.first
        state = Round(Table(case.sizes, case.table), decks, first, scores, not turns, case.teams)
        for _, move in this_round:
            assert (game.to_move, game.is_over) == (state.to_move, False)
            check_table(game, state)
            if expected := state.placements():
                check_connections(game, state, expected, rng)
            else:
                check_stuck(game, state, rng)
                seen["discard" if move.kind == "discard" else "free"] += 1
                seen["unlisted"] += move.action is None
            if case.greedy and game.ply % greedy_stride == 0:
                check_greedy(game, state, move)
            game.play(move)
            state = state.after(move.end, move.pose)
        scores = state.scores()
    check_table(game, state)
    assert not turns and game.scores == scores
    assert game.outcome.winners == tuple(
        s for s, score in enumerate(scores) if score == max(scores)
    )
    return seen


def gets_stuck(seed):
    return any(move.target_card is None for _, move in play_out(Case().start(seed), Case(), seed))


@pytest.mark.parametrize("name", CASES)
def test_a_whole_game(name):
    seen = compare(CASES[name], seed=1, greedy_stride=11)
    assert all(seen[kind] for kind in CASES[name].shows), seen


def test_free_placements_on_a_table_without_edges():
    seen = Counter()
    for seed in islice(filter(gets_stuck, range(3000)), 2):
        seen += compare(Case(), seed)
    assert seen["unlisted"]


@pytest.mark.full
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("name", CASES)
def test_many_whole_games(name, seed):
    compare(CASES[name], seed)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_first_player(players):
    ties = Counter()
    for seed in range(150):
        game = tacta.Tacta(players=players, seed=seed)
        outer = [game.outer_cards(seat) for seat in range(players)]
        assert game.to_move == reference.first_player(outer)
        values = sorted(sorted(map(reference.value, cards)) for cards in outer)
        ties[values[0][0] == values[1][0], values[0] == values[1]] += 1
    assert len(ties) == 3  # Decided by the lowest card, by the sum and by the seat.
