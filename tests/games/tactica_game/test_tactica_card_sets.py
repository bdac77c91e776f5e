"""TACTICA card sets: as editors save them, with new cards, with mistakes, and at each limit."""

import json
import tomllib
from pathlib import Path

import pytest
from games.tactica_game.card_sets import ORIGINS, at_the_limits, builtin, changed, plain

import tacta

TEXT = (Path(tacta.__file__).parent / "cards" / "tactica.toml").read_text()
BUILT_IN = tacta.CardSet.builtin("tactica")


def played(data, **options):
    game = tacta.Tactica(card_set=tacta.CardSet.from_dict(data), seed=1, **options)
    result = tacta.playouts(game, 200, seed=1, policy="engaged")
    return result.plies, result.returns.tolist()


def test_every_built_in_value_shows_its_origin():
    def unmarked(table, path):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from unmarked(value, f"{path}.{key}")
            elif key not in {*ORIGINS, "name"}:
                yield f"{path}.{key}"

    assert list(unmarked(tomllib.loads(TEXT), "")) == [".game", ".version"]


def test_no_card_value_is_passed_off_as_the_publishers():
    data = BUILT_IN.to_dict()
    units = [*data["troops"].values(), data["tactics"]["crown"]["unit"]]
    marks = [unit[key] for unit in units for key in ("off", "def")]
    marks += [card["copies"] for group in ("troops", "tactics") for card in data[group].values()]
    assert {origin for mark in marks for origin in mark} == {"house"}


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("[troops.foot]", "[ troops . FOOT ]").replace('"south_east"', '"South East"'),
        TEXT.replace("turn_limit.house", "Turn-Limit.House").replace('"press"', '" Press "'),
        TEXT.replace("= 2\n", "= 2.0\n").replace("[9, 7, 5]", "[9.0, 7.0, 5.0]"),
    ],
    ids=["bom", "notepad", "case", "dashes", "floats"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "cards.toml").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    assert tacta.CardSet.load(tmp_path / "cards.toml") == BUILT_IN


def test_marks_of_origin_and_the_order_of_keys_change_nothing():
    shuffled = json.loads(json.dumps(BUILT_IN.to_dict(), sort_keys=True))
    assert played(shuffled) == played(builtin()) == played(plain(tomllib.loads(TEXT)))


def test_format_1_still_opens():
    cards = tacta.CardSet.load(Path(__file__).parents[2] / "fixtures" / "tactica-cards-v1.toml")
    assert tacta.Tactica(card_set=cards).num_actions == 461


@pytest.mark.parametrize(
    "path",
    [
        *(f"rules__{key}" for key in ("hand", "walls", "landmarks", "movement_actions", "climb")),
        *(f"rules__{key}" for key in ("extra_mustering", "extra_per_victory", "ranged_penalty")),
        *(f"terrain__{key}" for key in ("high_off", "high_def", "low_off", "low_def")),
        *(f"troops__foot__{key}" for key in ("copies", "off", "def", "range", "mov")),
        *("rules__ransom", "tactics__press__combat__off", "tactics__horse__movement__mov"),
        *("tactics__saved__combat__def_per_defender", "tactics__crown__unit__aura"),
    ],
)
def test_each_value_counts(path):
    value = builtin()
    for key in path.split("__"):
        value = value[key]
    assert played(changed(**{path: value - 1 if value > 1 else value + 1})) != played(builtin())


def test_a_new_card_from_the_existing_effects_plays():
    shields = {"copies": 1, "cancels": ["shields"], "movement": {"effect": "boost", "def": 3}}
    data = changed(troops__pike={"copies": 1, "off": 4, "def": 1}, tactics__shields=shields)
    sides = [{"units": [{"card": "pike", "hex": "f5"}], "hand": ["shields"]}, {"hand": ["shields"]}]
    game = tacta.Tactica.from_position({"card_set": data, "phase": "movement", "sides": sides})
    for move in ("play shields", "target f5"):
        game.play(move)
    assert [str(move) for move in game.legal_moves()] == ["pass", "counter shields"]
    game.play("pass")
    view = game.view(None)
    assert (view["units"][0]["offence"], view["units"][0]["defence"]) == (4, 4)
    assert view["cards"]["shields"]["text"] == "Movement: a unit gets +3 DEF. Counters shields."


def test_card_text_follows_the_values_unless_it_is_given():
    data = changed(tactics__press__combat__off=4, tactics__spy__text="Peek.")
    cards = tacta.Tactica(card_set=tacta.CardSet.from_dict(data)).view(None)["cards"]
    assert "+4 OFF" in cards["press"]["text"]
    assert cards["spy"]["text"] == "Peek."


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 4, "novelty": 1}, "newer release"),
        ({"rules__hand": None}, r"rules\.hand: expected a whole number from 1 to 8, got nothing"),
        ({"rules__hand": {"home": 6}}, "unknown key .home.; expected rulebook, ruling or house"),
        ({"rules__hand": {"house": 6, "ruling": 6}}, r"rules\.hand: expected a table of 1"),
        ({"rules__mustering": [1, 2]}, r"rules\.mustering: expected a list of 3"),
        ({"training__def": [1]}, r"training\.def: expected a list of 2"),
        ({"troops__foot__off": "2"}, r"troops\.foot\.off: expected a whole number"),
        ({"troops__foot__mov": 4}, r"foot\.mov: expected a whole number from 1 to 3"),
        ({"troops__foot__crown": True}, r"foot\.crown: expected one Crown"),
        ({"troops__é": {"copies": 1, "off": 1, "def": 1}}, "expected a key of 1 to 24 ASCII"),
        ({"tactics__foot": {"copies": 1}}, "another card has this key"),
        ({"tactics__crown__copies": 2}, "a tactics card with one copy"),
        ({"tactics__crown__unit": None}, r"crown\.unit: expected a table with the unit to deploy"),
        ({"tactics__spy__unit": {"off": 1, "def": 1}}, "a unit only with the effect deploy"),
        ({"tactics__spy__cancels": ["foot"]}, r"spy\.cancels\[0\]: expected horse, "),
        (
            {"tactics__spy__mustering__effect": "ride"},
            "expected boost, spy, deploy, promote or subvert",
        ),
        ({"tactics__spy__mustering__off": 1}, "unknown key .off."),
        ({"tactics__saved__combat__leader": "king"}, "leader: expected foot, "),
        ({"tactics__press__combat__advanced__effect": "spy"}, "advanced: unknown key .effect."),
        ({"combinations__fog__cost": ["crown", "crown"]}, "too few copies of crown"),
        ({"combinations__fog__reach": 1}, "unknown key .reach."),
        ({"maps__7": {}}, "unknown key .7."),
        ({"maps__2__gap": [9, 6, 5]}, "expected odd numbers"),
        ({"maps__2__radius": 5}, "either a radius, or rows and columns"),
        ({"maps__2__edges": ["north", "north"]}, "walls overlap in battle 1"),
        ({"maps__2__shifts": [9, 0]}, "seat 0 do not fit"),
        ({"maps__2__columns": 3}, "expected a board of more than"),
        ({"maps__4__teams": [0, 2, 0, 2]}, "counted from 0 without gaps"),
        ({"maps__4__teams": [0, 0, 0, 0]}, "at least two teams"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(tacta.FormatError, match=message):
        tacta.CardSet.from_dict(changed(**changes))


def test_no_misspelt_key_is_ignored():
    data = builtin()

    def tables(table, named_by_user=False):
        if not named_by_user:
            yield table
        for key, inner in table.items():
            if isinstance(inner, dict):
                yield from tables(
                    inner, table is data and key in ("troops", "tactics", "combinations")
                )

    tried = 0
    for table in list(tables(data)):
        for key in sorted(set(table) - {"game", "version"}):
            table[f"{key}x"] = table.pop(key)
            with pytest.raises(tacta.FormatError, match=f"unknown key .{key}x."):
                tacta.CardSet.from_dict(data)
            table[key] = table.pop(f"{key}x")
            tried += 1
    assert tried > 150


@pytest.mark.parametrize("players", [2, 6])
def test_a_card_set_at_every_limit_plays(players):
    plies, _ = played(at_the_limits(), players=players, advanced=True)
    assert plies > 20 * 100


@pytest.mark.parametrize(
    ("group", "key", "card", "message"),
    [
        ("combinations", "rain", {"cost": ["spy"], "effect": "weather", "turns": 1}, "32 kinds"),
        ("tactics", "t1", {"copies": 2}, "64 troop and tactics cards"),
        (
            "tactics",
            "t1",
            {"copies": 1, "unit": {"off": 1, "def": 1}},
            "32 cards that can be units",
        ),
    ],
)
def test_one_past_a_limit_is_refused(group, key, card, message):
    data = at_the_limits()
    data[group][key] = card
    with pytest.raises(tacta.FormatError, match=message):
        tacta.CardSet.from_dict(data)


@pytest.mark.parametrize("players", [-1, 1, 5, 7, 10**12])
def test_an_unsupported_count_of_players_lists_the_supported_ones(players):
    with pytest.raises(tacta.OptionError, match="players: expected 2, 3, 4 or 6"):
        tacta.Tactica(players=players)


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("battle", [1, 2, 3])
def test_every_seat_has_the_same_distances_to_friends_and_enemies(players, battle):
    game = tacta.Tactica.from_position({"battle": battle, "sides": [{}] * players})
    view = game.view(None)
    walls = [[wall["hex"] for wall in view["walls"] if wall["seat"] == s] for s in range(players)]

    def distances(seat):
        return sorted(
            (
                side["team"] == view["sides"][seat]["team"],
                min(tacta.hex.distance(a, b) for a in walls[seat] for b in walls[side["seat"]]),
            )
            for side in view["sides"]
        )

    assert all(distances(seat) == distances(0) for seat in range(players))
