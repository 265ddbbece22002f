"""Tables, tick boxes and fields as Chromium shows and prints them."""

import pytest

from rig.pages.articles import screenshots
from rig.tables import SIZE, plain, printed, table_page, tick_page
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.reading import Doubt
from seesay_engine.facts.structure import Table
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import read_file, scenes_in
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

PAGES = [
    table_page("doses", "plain"),  # its cells are only a space apart
    table_page("doses", "boxed"),
    table_page("statement", "ruled"),  # one figure is nearer to the wrong heading
    table_page("wrapped", "spaced"),
    table_page("spanning", "dark"),
    tick_page(1),
]


def blocks(scene):
    return plain(Contents.of(list(look(scene, "read"))).blocks)


def test_what_chromium_shows_comes_out_exactly(models):
    for page, shot in zip(PAGES, screenshots([page.html for page in PAGES], SIZE), strict=True):
        assert blocks(Scene(models, Picture.from_image(shot))) == page.blocks, page.name


def test_what_chromium_prints_comes_out_exactly(models):
    for page, (_pages, scene) in zip(PAGES, scenes_in(models, printed(PAGES)), strict=True):
        assert blocks(scene) == page.blocks, page.name


ALLERGIES = "Not ticked: Penicillin.\nTicked: Latex.\nNot ticked: Peanuts."


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("ticks.png", ALLERGIES),
        ("form_ticks.pdf", f"{ALLERGIES}\nDo you smoke?\nNot selected: Yes.\nSelected: No."),
        ("empty_cells.png", "Ramipril; Morning: 5 mg.\nWarfarin; Evening: 5 mg."),
        ("empty_cells.pdf", "Okafor; Paid in: 250.00; Balance: 737.60.\n6 May; Details: M Lind"),
        ("empty_cells.pdf", "Lindqvist; Paid out: 250.00;"),
        ("lone_cells.png", "Ann; Stock: 0; Change: minus 5; Dose: .5."),
    ],
)
def test_files_that_are_easy_to_misread(models, data, name, heard):
    assert heard in "\n".join(map(tell, read_file(models, data / "misread" / name)))


def test_a_point_lost_in_small_print_is_found_again_or_doubted(models, data):
    facts = list(read_file(models, data / "real" / "tables" / "PMC5849724_006_00.jpg"))
    (table,) = (fact for fact in facts if isinstance(fact, Table))
    assert table.body[0][1:4] == ("0.51", "0.026", "1178.71")
    # Every figure in this table has a point.
    assert all(word.unsure for word in table.words if word.text.isdigit())
    assert sum(len(fact.figures) for fact in facts if isinstance(fact, Doubt)) <= 3


def test_a_bold_total_is_no_heading(models, samples):
    heard = "\n".join(map(tell, read_file(models, samples / "receipt.png")))
    assert "Headings" not in heard
    assert heard.count("12.40") == 1
