import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from rig.desktop.scenes import page
from seesay_engine.models.laundry import MARKS, SYMBOLS, care_symbols
from seesay_engine.pictures.picture import WHOLE, Picture
from seesay_engine.recognisers.hand import laundry
from seesay_engine.recognisers.hand.laundry import Care, CareLabel
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell


def label(degrees):
    """A tub and a crossed triangle, drawn with none of the code that taught the networks."""
    image = Image.new("RGB", (420, 300), (235, 232, 225))
    pen = ImageDraw.Draw(image)
    pen.line([(110, 120), (120, 175), (180, 175), (190, 120)], "black", 3)
    pen.line([(x, 130 + 3 * np.cos(x / 4)) for x in range(112, 189)], "black", 3)
    pen.text((150, 155), degrees, "black", ImageFont.load_default(32), "mm")
    pen.line([(250, 115), (288, 175), (212, 175), (250, 115)], "black", 3)
    pen.line([(215, 125), (285, 180)], "black", 3)
    pen.line([(285, 125), (215, 180)], "black", 3)
    return image


def clear_symbols(models, image):
    found = care_symbols(models, image)
    return {SYMBOLS[each.chances.argmax()] for each in found if each.chances.max() > 0.8} - {"none"}


@pytest.mark.parametrize(("degrees", "turn"), [("30", 0), ("40", 100), ("60", 180)])
def test_symbols_are_read_any_way_up(models, degrees, turn):
    image = label(degrees).rotate(turn, Image.Resampling.BICUBIC, fillcolor=(235, 232, 225))
    assert clear_symbols(models, image) == {f"wash {degrees}", "bleach no"}


def test_the_letters_of_a_label_are_no_symbols(models, monkeypatch):
    monkeypatch.setattr(laundry, "claim", lambda scene: 1.0)
    printed = Picture.from_image(page("100% COTTON 30", "MADE IN PORTUGAL 40"))
    assert list(laundry.recognise(Scene(models, printed))) == [CareLabel((), unread=False)]


def test_every_symbol_can_be_said():
    for symbol, mark in zip(SYMBOLS[1:], MARKS * len(SYMBOLS), strict=False):
        words = tell(CareLabel((Care(symbol, mark, True, False, WHOLE),), unread=False))
        assert words.startswith("A care label. ")
        assert ("Do not" in words) == symbol.endswith(" no")


@pytest.mark.parametrize(
    ("file", "parts"),
    [
        ("clothes-1", ["A care label.", "achine wash at 40 degrees", "o not tumble dry"]),
        ("clothes-4", ["trousers", "It looks plain yellow."]),
        ("clothes-5", ["jumper", "dark red"]),
        ("card-1", ["A playing card.", "he 2 of clubs."]),
        ("display-4", ["clock with hands"]),
    ],
)
def test_real_things_are_named(describe, data, file, parts):
    words, _ = describe(Image.open(data / "daily" / f"{file}.jpg"))
    assert all(part in words for part in parts), words
