"""The built-in model in the real window, from the offer to download it. That is a gigabyte."""

import os
import sys

import pytest

from rig.desktop.session import wait_for

# A model server that happens to run on this machine is not the test's to ask.
WITH_NO_SERVER = (
    sys.executable,
    "-c",
    "from seesay_engine.jobs.questions import server; server.USUAL_ADDRESSES = ()\n"
    "from seesay_app.cli.main import main; raise SystemExit(main())",
)


@pytest.mark.slow
def test_a_question_offers_the_model_and_is_answered_once_it_is_there(
    session, start_app, show, samples
):
    network = {name: value for name, value in os.environ.items() if name[:3] in ("HF_", "SSL")}
    app = start_app(program=WITH_NO_SERVER, env=network)
    show(samples / "astronaut.jpg")
    app.hotkey("window")
    app.await_result("Photo", "woman", "man", "person")
    app.hotkey("question")
    app.await_focus("Question about the picture")
    session.type("Who is this?\n")
    app.await_answer("I do not say who people are.")
    session.type("Is there a flag?\n")
    app.await_message("Download the model that answers questions")
    app.await_focus("Yes")
    assert not (app.home / "models" / ".downloads").exists()
    session.press("Return")
    wait_for(lambda: "yes." in app.answers().lower(), 900, app.labels)
    assert "You asked: Is there a flag?" in app.answers()
    app.hotkey("detail")
    assert "orange" in app.await_answer("smiling")
