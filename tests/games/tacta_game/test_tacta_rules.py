"""TACTA's rules and rulings, a scenario each."""

import math

import pytest
from setups import finish

import tacta

SUITS = {"circle": "C", "square": "S", "triangle": "T"}


def dealt(*decks, **options):
    return tacta.Tacta(players=len(decks), decks=[deck.split() for deck in decks], **options)


def refusal(call, *arguments):
    with pytest.raises(tacta.IllegalMoveError) as caught:
        call(*arguments)
    return caught.value.code


def states(game, number):
    return {shape["name"]: shape["state"] for shape in game.view(0)["cards"][number]["shapes"]}


def stuck_game(**options):
    """Seat 0 holds only cards with no triangle, and the starting card takes nothing else."""
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["cards"] |= {
        "bar": {"suit": "circle", "shapes": {"long-l": 4}},
        "bars": {"suit": "circle", "shapes": {"long-r": 3}},
        "plug": {"suit": "circle", "shapes": {"long-l": 0}},
        "stop": {"suit": "circle", "shapes": {"long-r": 0}},
    }
    cards = tacta.CardSet.from_dict(data)
    game = dealt("plug bar bars", "stop T5", first=0, card_set=cards, **options)
    game.play("plug long-l on 0 long-r")
    game.play("stop long-r on 0 long-l")
    return game


@pytest.mark.parametrize(
    ("decks", "first"),
    [
        (["C2 C1 C3", "S6 S2 S1"], 1),  # The lowest outermost value; inner cards don't count.
        (["C1 C6", "S5 S1"], 1),  # Then the lowest sum.
        (["C6 C5", "C1 C4", "S4 S1"], 1),  # Then the lowest seat.
        (["", "C6"], 1),
    ],
)
def test_first_player(decks, first):
    assert dealt(*decks).to_move == first


def test_first_overrides_the_rule_and_play_goes_round():
    game = dealt("C1 C2", "C3", "C5 C6", first=2)
    movers = []
    while not game.is_over:
        movers.append(game.to_move)
        game.play(game.legal_actions()[0])
    assert movers == [2, 0, 1, 2, 0]


def test_only_outermost_cards_are_played_and_a_last_card_is_listed_once():
    game = dealt("C1 C2 C3", "S1", first=0)
    assert [str(card) for card in game.outer_cards(0)] == ["blue:C1", "blue:C3"]
    assert {(move.card, move.end) for move in game.legal_moves()} == {
        ("C1", "top"),
        ("C3", "bottom"),
    }
    assert refusal(game.play, "C2 edge-l on 0 corner-tr") == "not_outermost"
    assert refusal(game.play, "C1 bottom edge-r on 0 corner-tr") == "not_outermost"
    game.play("C3 short-b on 0 short-t")
    assert [card.name for card in game.outer_cards(0)] == ["C1", "C2"]
    assert {move.end for move in game.legal_moves()} == {"top"}
    game.play("S1 bottom corner-tl on 0 edge-b")
    assert game.outer_cards(1) is None


def test_covering_hides_a_whole_shape_whoever_owns_it():
    game = dealt("S6 S1", "T5", first=0)
    game.play("S6 square-tr on 0 square-bl")
    assert game.scores == (6, 0)
    assert states(game, 1) == {"corner-br": "exposed", "square-tr": "safe", "long-l": "exposed"}
    own = game.copy()
    game.play("T5 long-r on 1 long-l")
    assert game.scores == (2, 5)
    assert states(game, 1)["long-l"] == "covered"
    covered = game.events(None, since=1)[0]["covered"]
    assert covered == {"card": 1, "shape": "long-l", "colour": "blue", "dots": 4}
    assert refusal(game.play, "S1 long-r on 1 long-l") == "shape_taken"
    assert refusal(game.play, "S1 long-r on 2 long-r") == "shape_taken"
    own.play("T5 edge-l on 0 corner-tr")
    own.play("S1 long-r on 1 long-l")
    assert own.scores == (3, 5)


def test_a_tie_is_a_shared_win():
    game = dealt("T5", "T5", "S1", first=0)
    for move in ["T5 long-r on 0 long-l", "T5 long-r on 0 long-r", "S1 corner-tl on 2 edge-l"]:
        game.play(move)
    assert game.scores == (5, 4, 1)
    game.undo()
    game.play(next(move for move in game.legal_moves() if move.target_card == 1))
    assert game.outcome.winners == (1,)
    tie = dealt("T5", "T5", first=0)
    tie.play("T5 long-r on 0 long-l")
    tie.play("T5 long-r on 0 long-r")
    assert tie.outcome == tacta.Outcome((0, 1), tacta.TactaReason.OUT_OF_CARDS, (0.0, 0.0))


@pytest.mark.parametrize(
    ("notation", "code"),
    [
        ("S4 short-l on 0 short-r", "breaks_outline"),
        ("S4 corner-br on 0 corner-tl", "breaks_outline"),
        ("S4 edge-t on 0 edge-b", "breaks_outline"),
        ("S4 short-l on 0 long-r", "shape_mismatch"),
        ("S4 long-l on 0 long-r", "no_such_shape"),
        ("S4 edge-t on 1 corner-tl", "no_such_card"),
        ("S4 at 80,0 r0", "breaks_outline"),
        ("S4 at 78,0 r0", "shape_mismatch"),
        ("S4 at 31,17 r1", "misaligned"),
        ("S4 at 500,0 r0", "must_connect"),
        ("S4 discard", "must_connect"),
        ("keep circle", "wrong_phase"),
    ],
)
def test_why_a_placement_is_illegal(notation, code):
    assert refusal(dealt("S4", "C1", first=0).play, notation) == code


def test_a_card_connects_to_one_card_but_may_touch_others_unless_there_is_clearance():
    def after_one(**options):
        game = dealt("T5", "C3", first=0, **options)
        game.play("T5 long-r on 0 long-r")
        return game

    assert refusal(after_one().play, "C3 short-b on 0 short-t") == "touches_other_card"
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["frame"]["clearance"] = 4
    loose = dealt("T5 T6", "T5 T6", first=0)
    strict = dealt("T5 T6", "T5 T6", first=0, card_set=tacta.CardSet.from_dict(data))
    assert tacta.perft(strict, 1) == tacta.perft(loose, 1)
    assert tacta.perft(strict, 3) < tacta.perft(loose, 3)


def test_a_pose_builds_its_move_and_a_symmetric_card_has_one_move_for_both_poses():
    game = dealt("C4 S2", "C1", first=0)
    for move in game.legal_moves():
        assert game.placement(move.end, move.pose) == move
        assert game.placement(move.end, move.to_dict()["pose"]) == move
    assert game.placement("top", (-78, 0, 0, False)) == game.placement("top", (-78, 0, 4, True))
    assert refusal(game.placement, "top", (-78.5, 0, 0, False)) == "misaligned"
    with pytest.raises(tacta.OptionError, match=r"pose\.x"):
        game.placement("top", (math.nan, 0, 0, False))
    with pytest.raises(tacta.OptionError, match="top or bottom"):
        game.placement("middle", (0, 0, 0, False))


def test_a_dragged_card_snaps_to_the_nearest_legal_placement():
    game = tacta.Tacta(seed=5)
    for _ in range(9):
        for move in game.legal_moves():
            x, y, rotation, flipped = move.pose
            assert game.nearest_placement(move.end, (x + 3, y - 2, rotation, flipped)) == move
        game.play(move)


def test_a_move_kept_across_an_undo_cannot_land_somewhere_else():
    game = dealt("S6", "T5", first=0)
    game.play("S6 square-tr on 0 square-bl")
    kept = game.move("T5 long-r on 1 long-l")
    game.undo()
    game.play("S6 square-tr on 0 square-tr")
    assert game.is_legal(str(kept))
    assert not game.is_legal(kept)


def test_without_a_connection_either_card_goes_on_any_free_spot():
    game = stuck_game()
    assert game.view(0)["phase"] == "stuck"
    moves = game.legal_moves()
    assert {(move.kind, move.target_card, move.shape) for move in moves} == {("place", None, None)}
    assert [move.end for move in moves] == ["top"] * 5 + ["bottom"] * 5
    assert refusal(game.placement, "top", (0, 168, 0, False)) == "touches_other_card"
    assert refusal(game.placement, "top", (0.5, 300, 0, False)) == "not_whole"
    assert refusal(game.placement, "top", (0, 500_001, 0, False)) == "too_far"
    assert refusal(game.play, "bar discard") == "must_place"
    assert game.nearest_placement("top", (0, 160, 0, False)).pose == (0, 169, 0, False)

    move = game.placement("top", (-500_000, 500_000, 3, True))
    assert move.action is None
    game.play(str(move))
    game.play("T5 long-r on 3 long-l")
    assert game.scores == (0, 5)
    assert tacta.from_json(game.to_json()).history == game.history


def test_one_listed_free_spot_is_where_nothing_can_cover_the_card():
    exposed = []
    for move in stuck_game().legal_moves()[:5]:
        game = stuck_game()
        game.play(move)
        exposed.append(game.view(0)["seats"][0]["exposed"])
    assert exposed == [4, 4, 4, 4, 0]


def test_the_border_must_lie_on_the_table():
    flush = dealt("T5", "C1", first=0, table=(264, 168))
    assert {move.pose[:2] for move in flush.legal_moves()} == {(-78, 0), (78, 0)}
    narrow = dealt("T5", "C1", first=0, table=(263, 168))
    assert refusal(narrow.play, "T5 long-r on 0 long-l") == "off_table"


def test_on_a_table_hardly_larger_than_a_card_every_card_is_discarded():
    game = tacta.Tacta(players=6, table=(109, 169), seed=1)
    assert [(move.kind, move.end) for move in game.legal_moves()] == [
        ("discard", "top"),
        ("discard", "bottom"),
    ]
    finish(game)
    assert (game.ply, game.scores, game.outcome.winners) == (108, (0,) * 6, tuple(range(6)))


def test_quick_round_uses_the_named_suits():
    for suits, initials in [(None, "C"), ("Triangles", "T"), (["square", "circle"], "CS")]:
        game = tacta.Tacta(variant="quick", suits=suits, seed=2)
        finish(game)
        assert sorted(move.card for move in game.history) == [
            f"{initial}{value}" for initial in initials for value in range(1, 7) for _ in range(2)
        ]


def test_limited_space_is_three_rounds_on_fresh_tables_whose_scores_add_up():
    game = tacta.Tacta(variant="limited_space", seed=3)
    total = [0, 0]
    for suit in SUITS:
        assert len(game.view(0)["cards"]) == 1
        values = [sorted(card.value for card in game.outer_cards(seat)) for seat in (0, 1)]
        assert game.to_move == (values[1] < values[0])
        for _ in range(12):
            move = game.legal_moves()[0]
            assert move.suit == suit
            game.play(move)
            event = game.events(None, game.ply - 1)
            placed = next(each for each in event if each["type"] == "place")
            total[placed["seat"]] += placed["card"]["value"]
            if placed["covered"] and placed["covered"]["colour"]:
                total[placed["covered"]["colour"] == "green"] -= placed["covered"]["dots"]
        assert list(game.scores) == total
    assert game.is_over


def test_sabotage_passes_the_other_suit_on_and_scores_by_colour():
    game = tacta.Tacta(variant="sabotage", players=3, seed=4)
    for suit in ("circle", "square", "square"):
        assert [str(move) for move in game.legal_moves()] == ["keep circle", "keep square"]
        game.play(f"keep {suit}")
    held = [set(), set(), set()]
    while not game.is_over:
        move = game.legal_moves()[0]
        held[game.to_move].add((move.colour, move.suit))
        game.play(move)
    assert held == [
        {("blue", "circle"), ("orange", "circle")},
        {("green", "square"), ("blue", "square")},
        {("orange", "square"), ("green", "circle")},
    ]
    borrowed = dealt("green:C6", "blue:C1", first=0)
    assert refusal(borrowed.play, "blue:C6 short-b on 0 short-t") == "not_outermost"
    borrowed.play("C6 short-b on 0 short-t")
    assert borrowed.scores == (0, 6)


def seen_by(game, seat):
    cells = game.observation(seat).tolist()
    return game.view(seat), game.events(seat), cells, game.information_key(seat), game.svg(seat)


def test_a_sabotage_choice_is_secret_until_all_have_chosen():
    one, other = (tacta.Tacta(variant="sabotage", players=3, seed=seed) for seed in (1, 2))
    one.play("keep circle")
    other.play("keep square")
    assert seen_by(one, 1) == seen_by(other, 1)
    assert seen_by(one, 0) != seen_by(other, 0)
    assert not {"action", "notation", "suit"} & set(one.events(1)[-1])
    guesses = {one.resample(1, seed).view(0)["seats"][0]["kept"] for seed in range(20)}
    assert guesses == {"circle", "square"}


def test_nobody_knows_the_order_inside_a_deck():
    one, other = dealt("C1 C2 C3 C4", "S1 S2 S3 S4"), dealt("C1 C3 C2 C4", "S1 S3 S2 S4")
    assert one.key != other.key
    assert seen_by(one, 0) == seen_by(other, 0)
    assert one.resample(0, 1).to_json() == other.resample(0, 1).to_json()


def test_the_key_does_not_depend_on_the_order_of_play():
    left, right = "T5 long-r on 0 long-l", "T5 long-r on 0 long-r"
    one, other = dealt("T5", "T5", first=0), dealt("T5", "T5", first=1)
    for game, moves in [(one, [left, right]), (other, [right, left])]:
        for move in moves:
            game.play(move)
    assert one.key == other.key


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 1}, "players: expected a whole number from 2 to 6"),
        ({"players": 7}, "players"),
        (
            {"variant": "blitz"},
            "variant: expected standard, quick, limited_space, sabotage or team_up",
        ),
        ({"suits": ["circle"]}, "suits: only the variants"),
        ({"variant": "quick", "suits": ["circle", "square", "triangle"]}, "suits"),
        ({"variant": "quick", "suits": ["star"]}, "circle, square or triangle"),
        ({"variant": "sabotage", "suits": "circle"}, "two suits"),
        ({"variant": "sabotage", "suits": ["circle", "circles"]}, "must differ"),
        ({"table": (107, 500)}, r"table\[0\]: expected a whole number from 108"),
        ({"decks": [["C1"]]}, "decks: expected a list of 2"),
        ({"decks": [["C7"], []]}, r"decks\[0\]\[0\]: expected a card"),
        ({"decks": [["C1"], ["blue:C1"]]}, "dealt twice"),
        ({"decks": [["red:C1"], []]}, "no seat plays"),
        ({"decks": [[], []]}, "at least one card"),
        ({"decks": [["S1"], []], "variant": "quick"}, "not of the suits in play"),
        ({"first": 2}, "first"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(tacta.OptionError, match=message):
        tacta.Tacta(**options)


@pytest.mark.parametrize(
    "options", [{"players": "2"}, {"variant": 1}, {"table": 5}, {"first": 0.5}]
)
def test_options_of_the_wrong_type(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        tacta.Tacta(**options)


def test_a_two_player_state_fits_in_8_kb():
    assert tacta.Tacta()._state_bytes <= 8192
