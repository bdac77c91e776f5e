"""TACTA's picture, read back as XML and compared with the game."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from svg_reading import SVG, placed, texts

import tacta
from tacta._draw import markup, sheet_for
from tacta._draw.style import COLOURS


def played(game, plies=1000):
    bot = tacta.bots.Random(seed=1)
    while not game.is_over and game.ply < plies:
        game.play(bot.choose(game))
    return game


def cards_in(root):
    """Each card's name, element and corners in pixels: the table's first, then the decks'."""
    for node, x, y, scale in placed(root):
        if node.find(f"{SVG}title") is not None and node.find(f"{SVG}polygon") is not None:
            pairs = node.find(f"{SVG}polygon").get("points").split()
            corners = [complex(*map(float, pair.split(","))) for pair in pairs]
            yield node[0].text, node, [complex(x, y) + scale * corner for corner in corners]


@pytest.mark.parametrize("players", [2, 6])
def test_the_dots_drawn_are_the_scores(players):
    game = played(tacta.Tacta(players=players, seed=4))
    root = ElementTree.fromstring(game.svg())
    dots = Counter()
    for name, card, _ in cards_in(root):
        dots[name.split()[0]] += len(card.findall(f".//{SVG}circle"))
    assert tuple(dots[colour] for colour in list(COLOURS)[:players]) == game.scores
    assert {str(score) for score in game.scores} <= set(texts(root))


def test_cards_lie_where_their_poses_say_with_y_up():
    game = played(tacta.Tacta(seed=2), 12)
    drawn = [corners for _, _, corners in cards_in(ElementTree.fromstring(game.svg()))]
    scale = min(abs(drawn[0][0] - corner) for corner in drawn[0][1:]) / 108
    for move, corners in zip(game.history, drawn[1:13], strict=True):
        offset = (sum(corners) - sum(drawn[0])) / 4 / scale
        assert offset == pytest.approx(complex(move.pose.x, -move.pose.y), abs=0.1)


def test_outer_cards_follow_the_table():
    game = tacta.Tacta(decks=[["C1", "S2", "T3"], ["T6", "C5"]])
    names = [name for name, _, _ in cards_in(ElementTree.fromstring(game.svg()))]
    assert names == ["Starting card", "blue C1", "blue T3", "green T6", "green C5"]


def test_every_colour_has_a_mark_of_its_own():
    root = ElementTree.fromstring(tacta.Tacta(players=6, seed=0).svg())
    paths = root.iter(f"{SVG}path")
    marks = {(path.get("fill"), path.get("d")) for path in paths if not path.get("stroke")}
    assert len(marks) == len({fill for fill, _ in marks}) == len({d for _, d in marks}) == 6


def far_off_view():
    view = played(tacta.Tacta(seed=2), 10).view(None)
    card = view["cards"][-1]
    card["pose"]["x"] += 50_000
    outlines = [shape[key] for shape in card["shapes"] for key in ("polygon", "dots")]
    for outline in [card["frame"], card["border"], *outlines]:
        for point in outline:
            point[0] += 50_000
    return view


def odd_sizes_view():
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["frame"].update(width=20, height=70, border=0)
    data["sizes"].update(triangle_leg=7, square_side=8, short_bar_depth=3, long_bar_depth=2)
    return played(tacta.Tacta(card_set=tacta.CardSet.from_dict(data), seed=1), 20).view(None)


@pytest.mark.parametrize(
    "make_view",
    [
        far_off_view,
        odd_sizes_view,
        lambda: played(tacta.Tacta(table=(1_000_000, 1_000_000), seed=1)).view(None),
        lambda: played(tacta.Tacta(table=(300, 300), seed=1)).view(None),
        lambda: played(tacta.Tacta(players=6, seed=1)).view(None),
        lambda: played(tacta.Tacta(variant="limited_space", seed=1), 14).view(1),
    ],
)
def test_every_card_is_inside_the_picture_and_large_enough_to_see(make_view):
    view = make_view()
    root = ElementTree.fromstring(markup.document(sheet_for(view)))
    drawn = [corners for _, _, corners in cards_in(root)]
    assert len(drawn) >= len(view["cards"])
    for corners in drawn:
        assert abs(corners[0] - corners[2]) > 25
        assert all(0 < corner.real < float(root.get("width")) for corner in corners)
        assert all(0 < corner.imag < float(root.get("height")) for corner in corners)


def test_only_the_chooser_sees_a_sabotage_choice():
    one, other = (tacta.Tacta(variant="sabotage", seed=1) for _ in range(2))
    chooser = one.to_move
    one.play(one.legal_moves()[0])
    other.play(other.legal_moves()[1])
    assert one.svg(chooser) != other.svg(chooser)
    assert one.svg(1 - chooser) == other.svg(1 - chooser)
    assert one.svg() == other.svg()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("</title><script>&\"'", "</title><script>&\"'"),
        ("]]><!--王", "]]><!--王"),
        ("a\x00\x0b\ud800\uffff", "a" + "\ufffd" * 4),
    ],
)
def test_a_name_stays_text(name, shown):
    view = tacta.Tacta(seed=1).view(None)
    view["seats"][0]["top"]["name"] = name
    root = ElementTree.fromstring(markup.document(sheet_for(view)).encode())
    assert f"blue {shown}" in [title.text for title in root.iter(f"{SVG}title")]


@pytest.mark.parametrize("game", [tacta.Tacta(seed=1), tacta.Tactica(seed=1)])
def test_nothing_is_shared_with_the_rest_of_a_page(game):
    for node in ElementTree.fromstring(played(game, 30).svg()).iter():
        assert node.tag not in (f"{SVG}style", f"{SVG}script", f"{SVG}use")
        assert not {"id", "class"} & set(node.attrib)
