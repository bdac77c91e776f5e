"""The keys that make room for the printed cards. Here a Foot has OFF 3 and DEF 2."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    costs,
    edited,
    hostages,
    legal,
    march,
    next_turn,
    offered,
    play,
    refusal,
    resolve,
    side,
    skip_to,
    units,
)
from games.tactica_game.variants import PRINTED, Wanderer

import tacta

FOOT = {"troops.foot.off": 3}


def card(phase, effect="boost", **keys):
    return FOOT | {"tactics.new": {"copies": 2, phase: {"effect": effect, **keys}}}


def combination(effect, **keys):
    return FOOT | {"combinations.new": {"cost": ["spy"], "effect": effect, **keys}}


def in_barracks(sun, moon, cards):
    return arrange(sun | {"hand": ["spy"]}, moon, cards=cards, advanced=True, phase="barracks")


def test_a_card_weakens_an_enemy():
    cards = card("combat", side="enemy", **{"def": -2})
    game = arrange(
        side("foot f7", hand="new"), side("champion f8", "foot a1"), cards=cards, phase="combat"
    )
    before = game.forecast("f7", "f8")
    assert offered(play(game, "play new"), "target") == {"f8", "a1"}
    after = play(game, "target f8").forecast("f7", "f8")
    assert (before["result"], after["result"]) == ("holds", "captured")
    assert after["defence"]["modifiers"][-1] == {"source": "card", "label": "new", "amount": -2}
    assert hostages(resolve(attack(game, "f7-f8")), 0) == ["champion"]


def test_weakening_takes_nothing_from_an_attack_that_has_been_made():
    cards = card("combat", side="enemy", off=-3)
    game = arrange(side("foot f7"), side("foot f8", hand="new"), cards=cards, phase="combat")
    play(attack(game, "f7-f8"), "play new f7")
    assert (at(game, "f7")["offence"], at(game, "f8")["damage"]) == (0, 3)


@pytest.mark.parametrize(("change", "mov"), [(1, 3), (2, 3), (-1, 1), (-2, 1)])
def test_a_card_changes_movement_within_1_to_3(change, mov):
    cards = card("movement", mov=change)
    game = arrange(side("foot f7", hand="new"), side("foot a1"), cards=cards, phase="movement")
    play(game, "play new f7")
    assert at(game, "f7")["movement"] == max(costs(game, "f7").values()) == mov


def test_more_range_gives_a_target_at_once():
    cards = card("combat", range=1)
    game = arrange(
        side("foot f7", hand="new"), side("champion f9", hand="press"), cards=cards, phase="combat"
    )
    assert not legal(game, "select")
    assert at(attack(play(game, "play new f7"), "f7-f9"), "f9")["damage"] == 3


def test_a_boost_lasts_its_turns_while_its_card_goes_to_resupply():
    cards = card("mustering", off=2, turns=2)
    game = play(arrange(side("foot f7", hand="new"), side("foot a1"), cards=cards), "play new f7")
    shown = [at(game, "f7"), at(next_turn(game), "f7")]
    assert cards_in(game, 0, "resupply") == ["new"]
    assert game.to_position()["sides"][0]["markers"] == [
        {"card": "new", "phase": "mustering", "unit": 0, "turns": 1}
    ]
    shown.append(at(next_turn(game), "f7"))
    assert [(u["offence"], u["effects"]) for u in shown] == [(5, ["new"]), (5, ["new"]), (3, [])]


def test_a_marker_leaves_with_its_unit_and_a_ninth_ends_the_oldest():
    cards = card("mustering", off=1, turns=20)
    markers = [{"card": "new", "unit": spot, "turns": 5} for spot in ["a5", *["f7"] * 7]]
    sun = side("foot a5", "foot f7", hand="new") | {"markers": markers}
    game = arrange(sun, side("foot k1"), cards=cards)
    retreat = play(skip_to(game.copy(), "movement", 0), "select a5", "retreat a5")
    assert len(retreat.to_position()["sides"][0]["markers"]) == 7
    next_turn(play(game, "play new f7"))
    assert (at(game, "a5")["offence"], at(game, "f7")["offence"]) == (3, 11)


@pytest.mark.parametrize(
    ("on", "hexes", "words"),
    [
        ("foot", {"f5"}, "a foot gets"),
        (["Archer", "crown"], {"g5", "i5"}, "an archer or crown gets"),
        (["ranged", "champion"], {"g5", "h5"}, "a crossbow, archer or champion gets"),
    ],
)
def test_on_names_troops(on, hexes, words):
    sun = side("foot f5", "archer g5", "champion h5", "crown i5", hand="new")
    game = arrange(sun, side("foot a13"), cards=card("mustering", off=1, on=on))
    assert offered(play(game, "play new"), "target") == hexes
    assert words in game.view(0)["cards"]["new"]["text"]


def test_promotion_trains_a_unit_anywhere_up_to_the_top_level():
    cards = card("combat", "promote", levels=3)
    game = arrange(side("foot f7", hand="new"), side("foot a1"), cards=cards, phase="combat")
    play(game, "play new f7")
    assert (at(game, "f7")["training"], game.view(0)["sides"][0]["training"]["pile"]) == (2, 6)


@pytest.mark.parametrize(("pile", "left"), [("archer", {"f7", "f9"}), ("foot", {"f7"})])
def test_a_subverted_troop_is_a_hostage_and_its_like_takes_its_place(pile, left):
    sun, moon = side("foot f7", hand="new", pile=pile), side("archer f9", "crown a1")
    game = play(arrange(sun, moon, cards=card("mustering", "subvert")), "play new")
    assert offered(game, "target") == {"f9"}
    play(game, "target f9")
    assert (hostages(game, 0), set(units(game, 0)), set(units(game, 1))) == (
        ["archer"],
        left,
        {"a1"},
    )


def test_a_combination_boosts_for_the_turn():
    game = in_barracks(side("foot f7"), side("foot f9"), combination("boost", side="enemy", off=-1))
    assert "combine new f9" in map(str, game.legal_orders())
    play(game, "combine new f9")
    assert (at(game, "f9")["offence"], cards_in(game, 0, "resupply")) == (2, ["spy"])
    assert at(next_turn(game), "f9")["offence"] == 3


def test_a_combination_rides_at_once_for_no_action():
    game = in_barracks(side("foot f5"), side("foot a13"), combination("ride"))
    play(game, "combine new f5", "move f5-f7")
    assert skip_to(game, "movement", 0).view(0)["actions_left"] == 3
    assert set(units(march(game, "f7-f9"), 0)) == {"f9"}


def test_a_combination_disengages_for_the_coming_movement():
    game = in_barracks(side("foot f7"), side("foot f8"), combination("disengage"))
    assert legal(skip_to(play(game, "combine new f7"), "movement", 0), "select") == {"select f7"}


def test_a_combination_needs_a_target():
    game = in_barracks(side("foot f7"), side("foot a1"), combination("disengage"))
    assert refusal(game, "combine new") == "no_target"


def test_a_summons_offers_two_creatures_of_which_one_is_in_play():
    creatures = {"wolf": {"off": 2, "def": 1, "sacrifices": 1}, "bear": {"off": 5, "def": 3}}
    cards = combination("summon", sacrifices=2, reach=2, units=creatures)
    game = in_barracks(side("foot f4"), side("foot a13"), cards)
    assert legal(game, "combine") == {"combine wolf", "combine bear"}
    needed = [
        play(game.copy(), f"combine {key} f3").view(0)["spires"][0]["needed"] for key in creatures
    ]
    assert needed == [1, 2]
    assert (
        refusal(in_barracks(side("wolf f4"), side("foot a13"), cards), "combine bear")
        == "cannot_summon"
    )


@pytest.mark.parametrize(
    ("changes", "key", "text"),
    [
        (
            card("mustering", side="enemy", on="ranged", range=-1, mov=-1, turns=2),
            "new",
            "Mustering: an enemy ranged unit gets -1 MOV (down to 1) and -1 RNG (down to 1) "
            "for 2 turns.",
        ),
        (
            combination("promote"),
            "new",
            "Barracks: spend spy, and a unit gains 1 level of training, wherever it stands.",
        ),
    ],
)
def test_cards_describe_themselves(changes, key, text):
    game = tacta.Tactica(advanced=True, card_set=tacta.CardSet.from_dict(edited(changes)))
    assert game.view(0)["cards"][key]["text"] == text


UNIT = {"off": 1, "def": 1}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (card("combat", side="both"), r"side: .*own.* or .*enemy"),
        (card("combat", "guard", side="enemy"), r"side: expected .?own"),
        (card("combat", on=["foot", "pike"]), r"on\[1\]: .*champion"),
        (card("combat", on=[]), "on: "),
        (card("combat", mov=3), "mov: .*-2 to 2"),
        (card("combat", turns=0), "turns: .*1 to 200"),
        (card("combat", "subvert"), "effect: "),
        (combination("boost", returns=True), "returns"),
        (combination("deploy"), "unit: expected a table with the unit to deploy"),
        (combination("boost", units={"a": UNIT}), "units only with the effect summon"),
        (combination("summon", units={"a": UNIT}, unit=UNIT), "not both"),
        (combination("summon", units=dict.fromkeys("abc", UNIT)), "units: "),
        (combination("summon", units={"foot": UNIT}), "another card has this key"),
    ],
    ids=str,
)
def test_mistakes_are_named(changes, cause):
    with pytest.raises(tacta.FormatError, match=cause):
        tacta.CardSet.from_dict(edited(changes))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_position_with_them_is_written_and_read_back(players):
    cards = tacta.CardSet.from_dict(PRINTED)
    assert tacta.CardSet.from_dict(cards.to_dict()) == cards
    for seed in range(3):
        game = tacta.Tactica(players=players, advanced=True, card_set=cards, seed=seed)
        player = Wanderer(seed)
        while not game.is_over:
            game.play(player.choose(game))
            assert game._broken_invariant() == ""
            written = game.to_position()
            del written["card_set"]
            twin = tacta.Tactica.from_position(written, card_set=cards)
            assert twin.key == game.key
            assert twin.legal_actions().tolist() == game.legal_actions().tolist()
        assert tacta.from_json(game.to_json()).key == game.key
