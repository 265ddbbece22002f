import pytest
from PIL import Image, ImageDraw, ImageFont

from seesay_engine.facts.structure import Formula
from seesay_engine.pictures.picture import Box, Picture, Place
from seesay_engine.reading import lines
from seesay_engine.scene.scene import Scene

BILL = [
    ("Harbour Bakery", 40, 20, 44),
    ("Two loaves", 40, 110, 24),
    ("6.40", 480, 110, 24),
    ("Total 12.40 CR", 40, 170, 24),
    ("Due date", 40, 250, 24),
    ("03/05/2027", 40, 285, 24),
]


@pytest.fixture
def page(models):
    image = Image.new("RGB", (600, 360), "white")
    for text, x, y, size in BILL:
        ImageDraw.Draw(image).text((x, y), text, "black", ImageFont.load_default(size))
    return Scene(models, Picture.from_image(image)).page


def test_rows_run_straight_across_and_values_keep_their_labels(page):
    assert [cell.text for cell in page.rows[1].cells] == ["Two loaves", "6.40"]
    assert page.below(page.rows[3].cells[0]).text == "03/05/2027"
    assert {
        ("Two loaves", "6.40", "beside"),
        ("Total", "12.40 CR", "beside"),
        ("Due date", "03/05/2027", "above"),
    } <= {(pair.label, pair.value, pair.side) for pair in page.labelled}


def test_a_query_recognises_only_its_own_lines(page, monkeypatch):
    done, real = [], lines.read_line
    monkeypatch.setattr(lines, "read_line", lambda *line: done.append(line) or real(*line))
    assert [line.text for line in page.largest(1)] == ["Harbour Bakery"]
    assert [line.text for line in page.last(1)] == ["03/05/2027"]
    assert page.inside(Box(0, 0, 600, 90)).text == "Harbour Bakery"
    assert len(done) == 2


def test_an_inset_stands_for_the_lines_in_its_place(page):
    changed = page.with_insets(Formula("x", "x alone", Place(0, 0.28, 1, 0.6)))
    assert changed.text.splitlines()[:3] == ["Harbour Bakery", "x alone", "Due date"]
    assert "loaves" in page.text


def test_a_screen_is_recognised_again_only_where_it_has_changed(models, monkeypatch):
    def capture(price):
        pen = ImageDraw.Draw(image := Image.new("RGB", (900, 640), "white"))
        for text, x, y, size in BILL:
            pen.text((x, y), text.replace("6.40", price), "black", ImageFont.load_default(size))
        return Scene(models, Picture.from_image(image, "screen")).page.text

    before = capture("6.40")
    done, real = [], lines.read_line
    monkeypatch.setattr(lines, "read_line", lambda *line: done.append(line) or real(*line))
    assert capture("16.90 each") == before.replace("6.40", "16.90 each")
    assert len(done) == 1
    assert "16.90" not in capture("")
