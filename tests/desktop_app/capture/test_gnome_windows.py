"""The sizes are those that GNOME 48, Qt and libadwaita gave."""

import pytest

pytest.importorskip("jeepney")

from seesay_app.capture.gnome import _matched, _Told
from seesay_engine.pictures.picture import Box


def told(title, width, height, *, active=False):
    return _Told(Box(0, 0, width, height), 7, "Editor", title, active, dialog=False)


def test_shadows_and_qts_title_bar_are_left_out():
    places = {2: Box(429, 249, 851, 596), 1: Box(4, 126, 1277, 706)}
    gtk, qt = _matched(places, [told("Qt", 1251, 520), told("GTK", 300, 225, active=True)])
    assert (gtk.title, gtk.active, gtk.box) == ("GTK", True, Box(490, 310, 790, 535))
    assert (qt.title, qt.active, qt.box) == ("Qt", False, Box(15, 175, 1266, 695))


def test_of_three_maximised_windows_only_the_active_one_is_named():
    places = dict.fromkeys((3, 2, 1), Box(0, 32, 1280, 800))
    windows = [told(title, 1280, 768, active=title == "Mail") for title in ("Bank", "Mail", "Map")]
    assert [window.title for window in _matched(places, windows)] == ["Mail", "", ""]


def test_a_program_with_no_tree_gets_no_other_programs_name():
    places = dict.fromkeys((2, 1), Box(0, 32, 1280, 800))
    front, _back = _matched(places, [told("Bank", 1280, 768)])
    assert (front.title, front.active) == ("", True)
