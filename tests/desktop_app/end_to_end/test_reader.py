"""A long document and a folder of photographs, with Orca and by keys alone."""

import shutil

import pytest
import soundfile
from PIL import Image

from rig.desktop.documents import long_pdf, sentence
from rig.desktop.orca import Orca
from rig.desktop.scenes import COFFEE, page, video
from rig.desktop.session import system_program, wait_for
from tests.desktop_app.end_to_end.test_questions import WITH_NO_SERVER
from tests.desktop_app.end_to_end.test_window import choose_file

pytestmark = pytest.mark.slow
QUESTION = "What was lost overboard?"


@pytest.fixture
def book(tmp_path):
    (tmp_path / "voyages.pdf").write_bytes(
        long_pdf(24, {21: "Captain Amina Okafor lost a brass sextant overboard."})
    )
    return tmp_path / "voyages.pdf"


def boats(orca, since=0):
    return [
        each
        for each in orca.said()[since:]
        if each.startswith("The ") and each[-7:] == "turned." and each.count("boat") == 1
    ]


def first_boat_after(orca, press):
    since = len(orca.said())
    press()
    return wait_for(lambda: boats(orca, since), explain=orca.said)[0]


def test_a_reader_pauses_asks_resumes_marks_quits_and_comes_back(
    session, start_app, keep, ear, book
):
    log = session.folder / "output.log"
    earlier = log.stat().st_size  # the Qt programs of other tests write there too
    orca, app = keep(Orca(session)), start_app({"speed": 250}, program=WITH_NO_SERVER)
    session.await_window("Seesay")
    choose_file(app, "ctrl+o", "Open a picture", book)
    orca.await_said(sentence(1, 1))
    session.press("ctrl+g")
    app.await_focus("Number of the page")
    session.type("17\n")
    orca.await_said(sentence(17, 1))
    session.press("space")
    ear.await_silence()
    paused_at = boats(orca)[-1]
    assert "harbour 17" in paused_at
    assert app.after_caret().startswith(paused_at)

    session.press("ctrl+i")
    app.await_focus("Question about the picture")
    session.type(f"{QUESTION}\n")
    assert app.await_answer("Page 21").startswith(QUESTION)
    orca.await_said("Captain Amina Okafor")
    assert paused_at in app.result()
    assert first_boat_after(orca, lambda: app.hotkey("document")) == paused_at

    session.press("F1")
    app.await_result("List the hotkeys")
    paused_at = boats(orca)[-1]
    assert first_boat_after(orca, lambda: app.hotkey("document")) == paused_at
    app.wait(lambda: QUESTION in app.answers() and "Working." not in app.labels())

    session.press("ctrl+shift+f")
    app.await_focus("Words to find in the result")
    session.type("fifth boat left harbour 9\n")
    orca.await_said("Page 9.")
    orca.await_said(sentence(9, 4))
    session.press("ctrl+b")
    orca.await_said("Bookmark set.")
    session.press("h")
    orca.await_said("Voyage number 10")
    session.press("s", "s")
    orca.await_said(sentence(10, 1))
    session.press("ctrl+q")
    assert app.process.wait(90) == 0
    assert "boat" not in "".join(file.read_text() for file in app.home.glob("*.json"))

    app = start_app(None)
    session.await_window("Seesay")
    session.press("ctrl+shift+o")
    orca.await_said("voyages.pdf, page 10")
    assert first_boat_after(orca, lambda: session.press("Return")) == sentence(10, 1)
    app.await_focus("Result")
    app.await_result("Voyage number 9")
    since = len(orca.said())
    session.press("b")
    wait_for(lambda: sentence(9, 4) in boats(orca, since), explain=orca.said)
    session.press("F7")
    session.await_window("Headings and bookmarks")
    assert first_boat_after(orca, lambda: session.type("number 3\n")) == sentence(3, 0)
    assert b"qt.accessibility" not in log.read_bytes()[earlier:]


def test_stop_a_new_request_quitting_and_a_crash_each_bring_silence(
    session, start_app, keep, ear, book
):
    orca = keep(Orca(session))

    def reading():
        app = start_app()
        session.await_window("Seesay")
        session.copy(book.as_uri(), "text/uri-list")
        first_boat_after(orca, lambda: app.hotkey("clipboard"))
        app.await_result("Voyage number 24")
        return app

    def after_action(name, press):
        """From when the app has the key, which a busy machine is slow to deliver."""
        before = app.log().count(f"action {name}")
        press()
        wait_for(lambda: app.log().count(f"action {name}") > before)
        ear.forget()

    app = reading()
    # Not by a key, whose name Orca would say.
    assert ear.seconds_heard_after(lambda: after_action("stop", lambda: app.launch("stop"))) < 0.5
    app.launch("document")
    since = len(boats(orca))
    wait_for(lambda: len(boats(orca)) > since)
    after_action("keys", lambda: app.launch("keys"))
    since = len(boats(orca))
    orca.await_said("Describe the screen")
    assert len(boats(orca)) == since
    assert ear.seconds_heard_after(lambda: after_action("quit", lambda: app.launch("quit"))) < 0.5
    app = reading()
    app.launch("hide")
    assert ear.seconds_heard_after(app.process.kill) < 0.5


def test_one_photograph_is_found_among_500(session, start_app, keep, samples, data, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for file in sorted((data / "coco" / "test").glob("*.jpg"))[:499]:
        (folder / file.name).symlink_to(file)
    shutil.copy(samples / "rocket.jpg", folder / "DSC0042.jpg")
    orca, app = keep(Orca(session)), start_app({"speed": 450})
    session.await_window("Seesay")
    app.hotkey("actions")
    orca.await_said("Describe what has the focus: Ctrl+Shift+Super+Space")
    session.type("photograph")
    orca.await_said("Find a photograph: Ctrl+Shift+P")
    session.press("Return")
    app.await_focus("What the picture shows or says")
    session.type("a rocket on its launch pad")
    session.press("Tab")
    session.type(f"{folder}\n")
    orca.await_said("Looking at 500 new pictures.")
    wait_for(lambda: any("Match 1" in each for each in orca.said()), 1800, app.labels)
    orca.await_said("Match 1: DSC0042.")
    orca.await_said("Saved on")
    app.await_result("Match 5")
    session.press("alt+Right")
    orca.await_said("2 of 5.")


def test_a_text_is_saved_as_speech_once_it_is_whole(session, start_app, tmp_path):
    (file := tmp_path / "two.pdf").write_bytes(long_pdf(2))
    app = start_app()
    session.await_window("Seesay")
    choose_file(app, "ctrl+o", "Open a picture", file)
    app.wait(lambda: "Voyage" in app.result())
    choose_file(app, "ctrl+s", "Save the result", tmp_path / "two.mp3")
    app.await_message("Saved.")
    sound, rate = soundfile.read(tmp_path / "two.mp3")
    # Twelve sentences of eleven words, at 200 words a minute.
    assert 30 < len(sound) / rate < 60 and sound.std() > 0.02


def test_the_one_key_takes_a_selected_file_or_else_the_window(
    session, start_app, show, samples, tmp_path
):
    (folder := tmp_path / "holiday").mkdir()
    shutil.copy(samples / "coffee.jpg", folder)
    app = start_app()
    show(samples / "cat.jpg")
    app.hotkey("this")
    app.await_result("cat")
    session.copy("what was copied")
    manager = session.start(system_program("pcmanfm"), folder)
    try:
        session.await_window("holiday")
        app.wait(
            lambda: (
                session.press("ctrl+a")
                or app.hotkey("this")
                or "coffee.jpg" in wait_for(lambda: "Working." not in (now := app.labels()) and now)
            )
        )
        app.await_result(*COFFEE)
        assert session.run("xclip", "-out", "-selection", "clipboard") == "what was copied"
    finally:
        session.end(manager)


def test_the_magnifier_freezes_and_its_picture_is_read(session, start_app, tmp_path):
    source = video(
        tmp_path / "near.avi",
        (page("Best before June"), 1),
        (Image.new("RGB", (640, 400), "white"), 0),
    )
    app = start_app({"camera": source})
    session.await_window("Seesay")
    session.press("ctrl+shift+m")
    app.await_focus("Picture")
    session.press("plus", "space")
    app.await_message("Frozen.")
    session.press("ctrl+r", "Escape")
    app.await_result("Best before June")
    app.await_focus("Result")


def test_the_hint_about_read_comes_once_and_help_opens_the_manual(
    session, start_app, keep, ear, samples
):
    orca, app = keep(Orca(session)), start_app({"speed": 450})
    session.await_window("Seesay")
    session.copy((samples / "letter.png").as_uri(), "text/uri-list")
    session.press("ctrl+v")
    orca.await_said("Press Ctrl+Shift+Super+R to hear all of the text.")
    assert "all of the text" not in app.result()
    ending = orca.said()[-2]
    session.press("ctrl+v")
    wait_for(lambda: orca.said().count(ending) == 2, explain=orca.said)
    ear.await_sound(0.3)
    ear.await_silence(2)
    assert len(orca.await_said("all of the text")) == 1
    session.press("shift+F1")
    orca.await_said("Using the Seesay app")
    session.press("F7")
    session.await_window("Headings and bookmarks")
    session.type("low vision\n")
    app.wait(lambda: not app.after_caret().startswith("Using") and "Low vision" in orca.said())
