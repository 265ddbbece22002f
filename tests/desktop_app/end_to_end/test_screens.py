"""Orca runs, the program in front tells it little or nothing, and the user has only keys."""

import time

import pytest

from rig.desktop.orca import Orca
from rig.desktop.programs import Browser
from rig.desktop.scenes import COFFEE
from rig.desktop.session import wait_for

pytestmark = pytest.mark.slow


def test_the_picture_that_orca_has_arrowed_to(session, start_app, keep, samples, tmp_path):
    (page := tmp_path / "page.html").write_text(
        f'<title>page</title><h1>Pets</h1><p>Breakfast.</p><img src="{samples.as_uri()}/coffee.jpg"'
        ' height=400 alt="A cup of coffee on a saucer"><p>Our pet.</p><p>Here she is.</p>'
        f'<p><img src="{samples.as_uri()}/cat.jpg" height=400 alt="A dog running on a beach"></p>'
    )
    orca, app = keep(Orca(session)), start_app()
    keep(Browser(session, page))
    session.await_window("page - Chromium")
    orca.await_said("Pets")

    def arrow_to(*lines, key="Down"):
        for line in lines:
            heard = len(orca.said())
            session.press(key)
            wait_for(lambda: line in " ".join(orca.said()[heard:]), explain=orca.said)  # noqa: B023
        time.sleep(1)  # the browser tells of its caret a little after Orca has moved it

    time.sleep(2)
    arrow_to("Pets", key="ctrl+Home")
    arrow_to("Breakfast", "cup of coffee")
    app.hotkey("focus")
    assert any(map(app.await_result("alt text agrees").partition("Its alt")[0].count, COFFEE))
    arrow_to("Our pet", "Here she is", "dog running")
    app.hotkey("focus")
    assert "cat" in app.await_result("does not seem to agree: A dog running on a beach.")
    orca.await_said("does not seem to agree")


def test_a_wizard_that_is_only_paint(session, start_app, keep):
    orca, app = keep(Orca(session)), start_app()
    wizard = session.python("rig.screens.wizard")
    session.await_window("Harbour Setup")

    def press(typed, entry):
        heard = len(orca.said())
        app.hotkey("controls")
        session.await_window("Controls")
        wait_for(lambda: any("List with" in each for each in orca.said()[heard:]))
        time.sleep(1)
        heard = len(orca.said())
        session.type(typed)
        wait_for(lambda: any(entry in each for each in orca.said()[heard:]), explain=orca.said)
        session.press("Return")

    try:
        time.sleep(1)
        app.hotkey("window")
        assert app.await_result("Buttons: Cancel, Next.").startswith("Installer: Harbour Setup.")
        press("next", "Next, probably button")
        assert "I accept the terms, check box, not ticked." in app.await_result("Licence")
        press("accept", "I accept the terms, check box, not ticked")
        assert app.await_result("box, ticked") == "I accept the terms, check box, ticked."
        press("next", "Next, probably button")
        app.await_result("Ready to install")
        press("settings", "Settings, probably icon")
        assert app.await_result("has been chosen") == "The folder has been chosen."
        orca.await_said("The folder has been chosen.")
        press("finish", "Finish, probably button")
        assert wizard.wait(90) == 0
    finally:
        session.end(wizard)
