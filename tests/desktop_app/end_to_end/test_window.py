"""The window, by keyboard alone."""

import shutil
import time
from http.server import BaseHTTPRequestHandler

from rig.desktop.orca import Orca
from rig.desktop.scenes import COFFEE
from seesay_app.actions import ACTIONS
from seesay_app.wording.actions import label
from tests.engine.serving import serving


def choose_file(app, shortcut, title, path):
    app.session.press(shortcut)
    app.session.await_window(title)
    app.await_focus("File name:")
    # Typed on a busy machine, the name may not get past the completions that pop up.
    app.session.copy(str(path))
    app.session.press("ctrl+v", "Return")
    app.session.await_window("Seesay")


def test_open_browse_save_and_find_again(session, start_app, samples, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for name, copy in (("cat", "a.jpg"), ("coffee", "c.JPG")):
        shutil.copy(samples / f"{name}.jpg", folder / copy)
    (folder / "b.jpg").touch()
    app = start_app()
    session.await_window("Seesay")
    choose_file(app, "ctrl+o", "Open a picture", folder / "a.jpg")
    about_cat = app.await_result("cat")
    choose_file(app, "ctrl+s", "Save the result", tmp_path / "kept")
    app.await_message("Saved.")
    assert (tmp_path / "kept.txt").read_text("utf-8") == f"{about_cat}\n"
    session.press("alt+Right")
    app.await_message("The file is empty.")
    assert app.result() == ""
    session.press("alt+Right")
    app.await_result(*COFFEE)
    app.await_message("3 of 3.")
    session.press("alt+Right")
    app.await_message("last picture in the folder")
    session.press("ctrl+f")
    session.await_window("Search the history")
    session.type("CAT\n")
    assert app.await_result("cat") == about_cat
    app.await_focus("Result")
    session.copy(f"{(folder / 'c.JPG').as_uri()}\r\n", "text/uri-list")
    session.press("ctrl+v")
    app.await_result(*COFFEE)


def test_an_answer_is_spoken_once_while_orca_watches_the_result(session, start_app, keep, samples):
    orca = keep(Orca(session))
    app = start_app()
    session.await_window("Seesay")
    # Orca reads the caret's line as it presents the focus, so the answer must come after that.
    orca.await_said("Result")
    session.copy((samples / "cat.jpg").as_uri(), "text/uri-list")
    app.hotkey("clipboard")
    sentence = app.await_result("cat")
    orca.await_said(sentence)
    time.sleep(3)  # Orca's echo would come late, and any key that we could wait on prevents it
    assert orca.said().count(sentence) == 1


def test_a_typed_caption_is_corrected(session, start_app, samples):
    app = start_app()
    session.await_window("Seesay")
    choose_file(app, "ctrl+o", "Open a picture", samples / "cat.jpg")
    app.await_result("cat")
    session.press("ctrl+t")
    app.await_focus("Caption to check against the picture")
    session.type("A close up of a dog looking at the camera\n")
    assert "cat" in app.await_answer("dog")
    field = next(
        each for each in app.controls.walk() if each.role == "text" and "Caption" in each.name
    )
    assert app.controls.text(field) == "A close up of a cat looking at the camera"


def test_every_control_is_named_and_every_action_is_in_a_menu(session, start_app):
    app = start_app()
    session.await_window("Seesay")
    assert app.tab_order() == [
        "Result",
        *map(label, ("open", "screen", "camera", "clipboard", "previous-file", "next-file")),
        *map(label, ("read", "pause", "stop", "large-text", "find-photo", "actions")),
    ]
    items = {
        each.name.split("\t")[0] for each in app.controls.walk(skip=()) if each.role == "menu item"
    }
    assert items >= {label(action) for action in ACTIONS}
    for action in ("settings", "language", "alt-text", "actions", "find-photo"):
        app.launch(action)
        app.wait(lambda: session.active_title() not in ("", "Seesay"))
        assert app.unnamed() == []
        session.press("Escape")
        session.await_window("Seesay")


def test_settings_and_a_new_hotkey_last(session, start_app):
    app = start_app()
    session.await_window("Seesay")
    session.press("alt+f", "Up", "Up", "Up", "Return")
    session.await_window("Settings")
    session.press("Tab", "Tab", "Tab")
    app.await_focus("Speed, in words a minute")
    session.press("Up", "Up", "ctrl+Tab")
    app.await_focus("Text size, in percent")
    session.press("Up", "Up", "Up", "Up", "Tab")
    app.await_focus("Colours")
    session.press("End", "ctrl+Tab")
    app.await_focus("Actions")
    session.type("\nctrl+shift+win+w\n")
    app.await_message("already means: Describe the active window")
    session.press("ctrl+a")
    session.type("alt+f9\n")
    app.await_message("Describe what has the focus: Alt+F9")
    session.press("ctrl+Tab", "Tab", "Tab", "Tab")
    app.await_focus("Keep the history on disk")
    session.press("space", "Escape")
    session.await_window("Seesay")
    chosen = {"speed": 220, "text_size": 200, "theme": "black-on-white", "keep_history": True}
    assert {name: app.settings()[name] for name in chosen} == chosen
    app.hotkey("this")
    app.hotkey("keys")
    app.await_result("Describe what has the focus: Alt+F9")
    assert "action this" not in app.log()
    app.close()
    app = start_app(None)
    assert "Alt+F9" in (app.home / "history.json").read_text()
    session.press("alt+F9")
    app.wait(lambda: "action this" in app.log())


def test_the_first_start_teaches_the_keys_and_asks_before_downloading(
    session, home, start_app, ear
):
    (home / "models" / "encoder").unlink()
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with serving(Hub) as hub:
        app = start_app(None, env={"HF_ENDPOINT": hub})
        assert "All actions: Ctrl+Shift+Super+L" in app.await_result("Welcome")
        app.await_message("Download the picture encoder")
        assert "and the model that answers questions" in app.labels()
        ear.await_heard("Welcome to Seesay.")
        app.await_focus("Yes")
        session.press("Escape")
        app.await_focus("Result")
        assert not asked
        app.hotkey("keys")
        app.launch("download")
        app.await_focus("Yes")
        session.press("Return")
        app.await_message("refused the download, with status 404")
        assert asked
