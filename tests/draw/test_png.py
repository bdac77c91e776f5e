"""PNG pictures, read back with Pillow and compared with what Chromium makes of the SVG."""

import base64
import functools
import io
import sys
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from browsing import chromium
from font_source_sans_pro import font_files_ttf
from PIL import Image, ImageFilter

import tacta
from tacta._draw import markup, raster


def played(game, plies):
    bot = tacta.bots.Random(seed=1, policy="engaged")
    while not game.is_over and game.ply < plies:
        game.play(bot.choose(game))
    return game


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG"])


def blurred(png):
    """Without the differences that smoothing makes."""
    return np.array(opened(png).convert("RGB").filter(ImageFilter.BoxBlur(2)), int)


def font_face(name, weight):
    """Gives the browser our font, under the name that a picture asks for first."""
    data = base64.b64encode(Path(font_files_ttf[name]).read_bytes()).decode()
    source = f"url(data:font/ttf;base64,{data})"
    return f"@font-face {{font-family:'Helvetica Neue';font-weight:{weight};src:{source}}}"


@pytest.fixture
def no_installed_fonts(monkeypatch):
    fontless = functools.partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", fontless)


def test_a_png_looks_like_the_svg_in_a_browser(no_installed_fonts):
    style = font_face("SourceSansPro", 400) + font_face("SourceSansProBold", 700)
    style += "body {background:black} text {text-rendering:geometricPrecision}"
    with chromium() as browser:
        for game in (played(tacta.Tacta(seed=3), 20), played(tacta.Tactica(seed=3), 150)):
            png, page = game.png(0), browser.new_page(viewport={"width": 1600, "height": 1000})
            page.set_content(f"<style>{style}</style>{game.svg(0)}")
            page.evaluate("document.fonts.ready")
            apart = np.abs(blurred(png) - blurred(page.locator("svg").screenshot())).max(axis=2)
            assert apart.max() < 50


@pytest.mark.parametrize("words", ["Blue 12 \u00d7·…", "Ωμέγα", "Жук"])
def test_text_is_drawn_on_a_machine_without_fonts(no_installed_fonts, words):
    def ink(words, bold=False):
        sheet = markup.Sheet(300, 60, "", [markup.text(20, 30, words, 30, bold=bold)])
        return (np.array(opened(raster.png(sheet)).convert("L")) > 128).sum()

    assert 0 == ink("") < ink(words) < ink(words, bold=True)
    assert ink(words) != ink("王" * len(words))  # Boxes, for letters that no font has.


def test_a_secret_shows_only_to_its_seat():
    one, other = (tacta.Tacta(variant="sabotage", seed=1) for _ in range(2))
    one.play("keep circle")
    other.play("keep square")
    wars = [
        tacta.Tactica.from_position({"sides": [{"hand": [card]}, {}]})
        for card in ("foot", "archer")
    ]
    for pair in ([one, other], wars):
        pictures = [{game.png(seat, width=300) for game in pair} for seat in (0, 1, None)]
        assert list(map(len, pictures)) == [2, 1, 1]


@pytest.mark.parametrize("width", [1, np.int64(333), 1500])
def test_a_width_keeps_the_proportions(width):
    size = opened(tacta.Tacta(seed=1).png(width=width)).size
    assert size == (width, pytest.approx(width * 724 / 970, abs=1))


@pytest.mark.parametrize("table", [(1_000_000, 300), (300, 1_000_000)])
def test_a_long_table_makes_a_picture_of_the_usual_size(table):
    assert max(opened(played(tacta.Tacta(table=table, seed=1), 12).png()).size) < 1400


def test_a_picture_too_tall_is_scaled_down_or_refused():
    tall = markup.Sheet(100, 81_920, "", [])
    assert opened(raster.png(tall, None)).size == (10, 8192)
    with pytest.raises(tacta.OptionError, match="width: expected 1 to 10, got 11"):
        raster.png(tall, 11)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        *(("width", value, tacta.OptionError) for value in (0, -1, 4097, 2**70)),
        *(("width", value, TypeError) for value in (1.5, "800", True)),
        ("seat", 2, tacta.OptionError),
    ],
)
def test_a_wrong_argument_is_named(name, value, error):
    with pytest.raises(error, match=name):
        tacta.Tacta(seed=1).png(**{name: value})


@pytest.mark.parametrize("package", ["resvg_py", "font_source_sans_pro"])
def test_a_missing_package_names_the_extra(monkeypatch, package):
    monkeypatch.delitem(sys.modules, "tacta._draw.raster")
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install 'tacta\[image\]'"):
        tacta.Tacta(seed=1).png()
