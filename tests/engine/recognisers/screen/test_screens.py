import os
import subprocess
import sys
from functools import cache

import pytest
from PIL import Image

from rig import PYTHONPATH
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.reading import Word
from seesay_engine.facts.screen import Control, OnScreen, Program
from seesay_engine.facts.structure import Table
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.changes import changes
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.screen.controls import all_controls
from seesay_engine.recognisers.screen.icons import table_without_icons
from seesay_engine.scene.scene import Known, Scene
from seesay_engine.telling.sentences import tell

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="draws with Debian's icons")
ASKED = "Dialog: Do you want to delete 12 saved addresses? Buttons: Delete, Keep."


@pytest.fixture(scope="module")
def screen(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    command = [sys.executable, "-m", "rig.screens.windows", folder]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": PYTHONPATH}, check=True)

    @cache
    def scene(name, origin="screen", system=None):
        picture = Picture.from_image(Image.open(folder / f"{name}.png"), origin)
        return Scene(models, picture, Known(system))

    return scene


def said(facts):
    return [text for fact in facts if not fact.on_request and (text := tell(fact))]


def test_the_program_is_named_before_any_pixel_is_looked_at():
    def decode():
        raise AssertionError("the picture was looked at")

    known = Known(OnScreen("Firefox", "Orders — Mozilla Firefox"))
    first = next(look(Scene(None, Picture(None, decode, "screen"), known), "describe"))
    assert tell(first) == "Firefox: Orders."


@pytest.mark.parametrize(
    ("name", "title", "heard"),
    [
        ("Gimp", "GIMP", "GIMP."),
        ("", "Calculator", "Calculator."),
        ("Mousepad", "", "Mousepad."),
        ("Files", "Tax - 2024", "Files: Tax - 2024."),
        ("Chromium", "{a} - Chromium", "Chromium: {a}."),
    ],
)
def test_a_name_is_said_once(name, title, heard):
    assert tell(Program(name, title)) == heard


@pytest.mark.parametrize(("name", "origin"), [("dialog", "file"), ("question", "screen")])
def test_a_dialog_is_all_that_is_said(screen, name, origin):
    assert said(look(screen(name, origin), "describe")) == [ASKED]


def test_reading_starts_with_the_dialog_and_goes_on_behind_it(screen):
    text = Contents.of(list(look(screen("dialog"), "read"))).text
    assert text.startswith("Do you want to delete 12 saved addresses?")
    assert text.count("saved addresses") == 1
    assert "Address book" in text


def test_an_open_menu_comes_first(screen):
    heard = said(look(screen("menu"), "describe"))
    assert heard[0] == "Menu: New contact, Duplicate, Print labels, Close the book."


@pytest.mark.parametrize(
    ("name", "gist", "heading"),
    [("sign-in", "Password", "Library"), ("copying", "progress bar, 60%", "Copying")],
)
def test_a_small_screen_gives_its_heading_and_its_point(screen, name, gist, heading):
    heard = " ".join(said(look(screen(name), "describe")))
    assert gist in heard
    assert heading in heard


def test_controls_are_blocks_and_icons_are_not_letters(screen):
    contents = Contents.of(list(look(screen("settings", "file"), "read")))
    controls = [dict(b.content) for b in contents.blocks if b.type == "control"]
    assert [each.pop("hedged") for each in controls] == [True] * 5 + [False] * 2 + [True] * 2
    assert [tuple(each.values()) for each in controls] == [
        *(("button", name) for name in ("back", "search", "menu", "add")),
        ("text field", "Town", "Leeds"),
        ("check box", "Remind me of birthdays", False),
        ("check box", "Sort by surname", True),
        ("button", "Import"),
        ("button", "Export"),
    ]
    ticks = [tuple(b.content.values()) for b in contents.blocks if b.type == "tick"]
    assert ticks == [("Remind me of birthdays", False), ("Sort by surname", True)]
    assert all(len(line) > 4 for line in contents.text.splitlines())


def test_a_photograph_has_no_controls(models, samples):
    facts = look(Scene(models, Picture.from_image(Image.open(samples / "coffee.jpg"))), "read")
    assert not [block for fact in facts for block in fact.blocks() if block.type == "control"]


def test_the_tree_is_believed_and_pixels_name_what_it_does_not(screen):
    seen = {each.name: each.box for each in all_controls(screen("settings"))}
    told = (
        Control("check box", "Birthdays", *[seen["Remind me of birthdays"]] * 2, on=True),
        Control("button", "", *[seen["search"]] * 2),
        Control("button", "Out of sight", *[Box(-90, 0, -10, 20)] * 2),
    )
    known = all_controls(screen("settings", system=OnScreen(controls=lambda: told)))
    heard = said(known)
    assert len(heard) == len(seen)
    assert {"Birthdays, check box, ticked.", "Search, icon."} <= set(heard)
    assert "Import, probably button." in heard


@pytest.mark.parametrize(
    ("before", "after", "heard"),
    [
        ("settings", "ticked", ["Remind me of birthdays, check box, ticked."]),
        ("settings", "dialog", [ASKED]),
        ("dialog", "settings", ["The dialog has closed."]),
        ("dialog", "dialog", []),
    ],
)
def test_only_what_changed_is_said(screen, before, after, heard):
    assert said(changes(screen(before), screen(after))) == heard


def test_an_icon_is_taken_out_of_a_table(screen):
    scene = screen("settings")
    icon = next(each.box for each in all_controls(scene) if each.name == "search")
    words = (
        Word("Q", icon),
        Word("Quinn", Box(300, 10, 360, 30)),
        Word("Q", Box(400, 10, 410, 30)),
    )
    [table] = table_without_icons(scene, Table((("Q Quinn", "Q"),), words_by_row=(words,)))
    assert (table.rows, table.words) == ((("Quinn", "Q"),), words[1:])
