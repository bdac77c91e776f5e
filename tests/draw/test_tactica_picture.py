"""TACTICA's picture, read back as XML and compared with the game."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from svg_reading import SVG, placed, texts

import tacta


def picture(game, seat=None):
    return ElementTree.fromstring(game.svg(seat).encode())


def pieces_by_hex(root):
    """Each piece's title, with the name that is written on the hex beneath it."""
    names, pieces = {}, Counter()
    for node, x, y, scale in placed(root):
        if node.tag == f"{SVG}text" and node.get("font-size") == "8.5":
            names[x, y] = node.text
        if node.tag == f"{SVG}title" and scale == 1:
            pieces[node.text.split(":")[0], names[x, y]] += 1
    return pieces


def name_of(place):
    return f"{chr(ord('a') + place[1])}{place[0] + 1}"


def position(*sides, **keys):
    return {"sides": list(sides), **keys}


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_every_piece_stands_on_its_hex_through_a_battle(players):
    game = tacta.Tactica(players=players, battles=1, advanced=True, victory_points=20, seed=1)
    bot, units = tacta.bots.Random(seed=1, policy="engaged"), 0
    while True:
        view, root = game.view(0), picture(game, 0)
        owners = [side["name"] for side in view["sides"]]
        titled = [
            *((f"{owners[one['seat']]}'s {one['name']}", one) for one in view["units"]),
            *((f"{owners[one['seat']]}'s wall", one) for one in view["walls"]),
            *((f"{owners[one['seat']]}'s Dragon spire", one) for one in view["spires"]),
            *((f"Landmark, {one['level']} ground", one) for one in view["landmarks"]),
        ]
        assert pieces_by_hex(root) == Counter((title, name_of(one["hex"])) for title, one in titled)
        for _, x, y, _ in placed(root):
            assert 0 <= x < float(root.get("width"))
            assert 0 <= y < float(root.get("height"))
        units += len(view["units"])
        if game.is_over:
            break
        for _ in range(20 * players**2):
            if not game.is_over:
                game.play(bot.choose(game))
    assert units > 10


def test_odd_rows_are_shifted_right():
    root = picture(tacta.Tactica(seed=1))
    at = {node.text: (x, y) for node, x, y, _ in placed(root)}
    assert at["a1"][0] == at["a3"][0] < at["a2"][0] < at["b1"][0]
    assert at["a1"][1] == at["b1"][1] < at["a2"][1]


def test_a_hand_shows_its_faces_only_to_its_owner():
    one, other = (
        tacta.Tactica.from_position(position({"hand": ["foot"]}, {"hand": hand}))
        for hand in (["archer", "archer", "spy"], ["foot", "champion", "rout"])
    )
    assert {"Archer \u00d72", "Spy", "1 troop"} <= set(texts(picture(one, 1)))
    assert {"Foot", "2 troops", "1 tactic"} <= set(texts(picture(one, 0)))
    assert (one.svg(0), one.svg()) == (other.svg(0), other.svg())


def test_the_advanced_games_weather_spire_and_points_are_shown():
    builder = {"spire": {"card": "dragon", "hex": "f3", "sacrifices": 1}}
    options, weather = {"advanced": True, "victory_points": 7}, {"card": "fog", "turns": 2}
    written = position(builder, {}, options=options, weather=weather)
    game = tacta.Tactica.from_position(written | {"version": 2})  # Its Dragon takes two.
    words = texts(picture(game))
    assert {"1/2", "0/7"} <= set(words)
    assert any("Fog for 2 turns" in line for line in words)


def test_a_users_cards_stay_text_and_get_initials_of_their_own():
    data = tacta.CardSet.builtin("tactica").to_dict()
    names = {"pike": "Pikeman", "pirate": "Pirate", "odd": "<b>&</text>" + "W" * 49}
    for key, name in names.items():
        data["troops"][key] = data["troops"]["champion"] | {"name": name}
    units = [{"card": key, "hex": [4, column]} for column, key in enumerate(names)]
    cards = tacta.CardSet.from_dict(data)
    root = picture(tacta.Tactica.from_position(position({"units": units}, {}), card_set=cards))
    assert {"P1", "P2", "<b"} <= set(texts(root))
    assert (f"Sun's {names['odd']}", "c5") in pieces_by_hex(root)
    assert names["odd"] not in texts(root)  # The key has no room for all of it.
