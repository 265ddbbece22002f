"""Another program has the focus, and the user presses Seesay's keys."""

import time

import pytest
from PIL import Image

from rig.desktop.orca import Orca
from rig.desktop.programs import Browser
from rig.desktop.scenes import COFFEE, page
from rig.desktop.session import wait_for
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key


@pytest.fixture
def small(samples, tmp_path):
    def make(name):
        image = Image.open(samples / f"{name}.jpg")
        image.thumbnail((420, 420))
        image.save(tmp_path / f"{name}.png")
        return tmp_path / f"{name}.png"

    return make


def test_the_sentence_is_heard_with_no_screen_reader(session, start_app, show, ear, samples):
    app = start_app()
    other = show(samples / "cat.jpg")
    app.hotkey("window")
    title, sentence, *_ = app.await_result("cat").splitlines()
    assert title == "Viewer."
    ear.await_heard(sentence)
    assert not ear.times_heard("A man riding a wave on a surfboard.")
    assert session.active_title() == "Viewer"
    assert not {"key w", "key W", "key \x17"} & set(other.events())
    app.hotkey("copy")
    app.await_message("Copied.")
    assert session.run("xclip", "-out", "-selection", "clipboard") == app.result()
    app.hotkey("show")
    session.await_window("Seesay")
    app.await_focus("Result")
    session.press("Escape")
    session.await_window("Viewer")
    assert "cat" not in app.log().replace("application", "")
    assert not (app.home / "history.json").exists()


def test_the_sentence_is_spoken_once_beside_orca_and_after_it_restarts(
    session, start_app, show, samples, keep
):
    orca = keep(Orca(session))
    app = start_app()
    show(samples / "cat.jpg")
    app.hotkey("window")
    sentence = app.await_result("cat").splitlines()[1]
    orca.await_said(sentence)  # or copying would cut it off
    app.hotkey("copy")
    orca.await_said("Copied.")
    assert orca.await_said(sentence) == [sentence]
    orca.close()
    orca = keep(Orca(session))
    app.hotkey("repeat")
    assert orca.await_said(sentence) == [sentence]
    app.hotkey("show")
    orca.await_said("Result")
    app.hotkey("keys")
    app.await_result("List the hotkeys")
    orca.await_said("Describe the screen")
    app.hotkey("copy")
    orca.await_said("Copied.")
    assert len(orca.await_said("Describe the screen")) == 1
    # Orca itself reads a result that is taken from the history.
    session.press("ctrl+f")
    session.await_window("Search the history")
    session.press("Down")
    orca.await_said(f"{sentence} (Window")
    before = orca.said().count(sentence)
    session.press("Return")
    app.wait(lambda: orca.said().count(sentence) > before)


def test_twenty_presses_give_one_answer_the_last(session, start_app, show, ear, small, tmp_path):
    app = start_app()
    show(small("cat"))
    page("Only this is said").save(tmp_path / "last.png")
    session.copy((tmp_path / "last.png").read_bytes(), "image/png")
    ear.await_heard("Seesay is running.")
    session.press("--delay", "1", *["ctrl+shift+super+w"] * 19, "ctrl+shift+super+v")
    last = app.await_result("Only this is said").splitlines()[-1]
    ear.await_heard(last)
    assert app.log().count("action window") == 19
    assert ear.times_heard(last) == 1
    session.press("ctrl+shift+super+o")
    session.await_window("Seesay")
    session.press("ctrl+f")
    session.await_window("Search the history")
    items = [each.name for each in app.controls.walk(skip=()) if each.role == "list item"]
    assert len(items) == 1


def test_pictures_are_reached_in_turn_by_focus_and_by_pointer(session, start_app, show, small):
    app = start_app()
    session.press("Escape")
    show(small("cat"), small("coffee"))
    app.hotkey("next-picture")
    assert "cat" in app.await_result("Picture 1 of 2.")
    app.hotkey("next-picture")
    assert "Picture 2 of 2." in app.await_result(*COFFEE)
    app.hotkey("previous-picture")
    assert "cat" in app.await_result("Picture 1 of 2.")
    session.run("xdotool", "getactivewindow", "mousemove", "--window", "%1", 760, 200)
    app.hotkey("pointer")
    assert "Picture" not in app.await_result(*COFFEE)
    app.hotkey("focus")
    assert not any(map(app.await_result("cat").count, COFFEE))


def test_the_focused_picture_in_a_real_browser(session, start_app, small, keep, tmp_path):
    coffee, cat = (f'<img src="{small(name).as_uri()}">' for name in ("coffee", "cat"))
    (shown := tmp_path / "page.html").write_text(
        "<title>page</title><style>a {display: inline-block}</style>"
        f'<a href="#">{coffee}</a>'
        f'<a href="#" onfocus="document.title=\'cat\'" onkeydown="return false">{cat}</a>'
    )
    app = start_app()
    keep(Browser(session, shown))
    session.await_window("page - Chromium")
    # Chromium drops keys until it has painted. So Tab is repeated, and the last link holds on.
    app.wait(lambda: session.press("Tab") or session.active_title() == "cat - Chromium")
    # The browser tells of its new focus a little after the page knows.
    app.wait(lambda: app.hotkey("focus") or time.sleep(2) or "cat" in app.result())
    assert not any(map(app.result().count, COFFEE))


def test_enter_clicks_a_word_only_while_it_is_still_there(session, start_app, show, tmp_path):
    app = start_app()
    page("Cancel or continue").save(shown := tmp_path / "page.png")
    other = show(shown)

    def enter_on_third_word():
        app.hotkey("show")
        session.await_window("Seesay")
        app.await_focus("Result")
        session.press("ctrl+Home", "ctrl+Right", "ctrl+Right", "Return")

    app.hotkey("read")
    app.await_result("Cancel or continue")
    enter_on_third_word()
    (click,) = wait_for(lambda: [event for event in other.events() if "click" in event])
    across, down = map(int, click.split()[1:])
    assert 205 < across < 335 and 60 < down < 100
    page("Cancel or delete all").save(shown)
    session.await_window("Viewer")
    session.press("F5")
    enter_on_third_word()
    app.await_message("nothing was clicked")
    assert [event for event in other.events() if "click" in event] == [click]


def test_seesay_never_reads_its_own_window(session, start_app, show, tmp_path):
    page("Behind the window").save(tmp_path / "page.png")
    show(tmp_path / "page.png")
    app = start_app()
    session.await_window("Seesay")
    assert app.launch("read-screen") == 0
    assert "Clipboard" not in app.await_result("Behind the window")
    session.await_window("Seesay")
    session.run("xdotool", "search", "--name", "^Viewer$", "windowactivate", "--sync")
    app.hotkey("keys")
    app.await_result("List the hotkeys")
    app.launch("read-screen")
    assert "Clipboard" not in app.await_result("Behind the window")


def test_a_watched_window_is_narrated_only_as_it_changes(session, start_app, show, tmp_path):
    app = start_app({"speed": 450})
    page("Copying the files").save(shown := tmp_path / "page.png")
    other = show(shown)
    app.hotkey("live-window")
    app.await_result("Copying the files")
    page("Copying the files", "", "The disk is full").save(shown)
    session.press("F5")
    assert "Copying" not in app.await_result("The disk is full")
    other.close()
    app.await_message("Live narration is off.")


def test_a_clash_and_a_damaged_file_are_spoken(inside, home, start_app, ear):
    (home / "history.json").write_text('{"format": 1, "spee')
    rival = grab_keys({"any": Key.parse("Ctrl+Shift+Super+S")}, print)
    try:
        app = start_app({"keep_history": True})
    finally:
        rival.release()
    ear.await_heard("Another program has taken Ctrl+Shift+Super+S.")
    ear.await_heard("The file history.json was damaged, so Seesay starts afresh.")
    assert (home / "history.damaged-1.json").read_text() == '{"format": 1, "spee'
    assert app.launch("quit") == 0
    assert app.process.wait(90) == 0
