"""Languages, voice commands and questions."""

import pytest

from rig.built_packs import install_pack, pack_file
from rig.clips import install_recogniser
from rig.desktop.ear import rendered, speak_into_microphone
from rig.desktop.orca import Orca
from rig.desktop.programs import FROM_SOURCE
from rig.desktop.session import wait_for
from tests.engine.jobs.questions.question_server import DIE, STALL, question_server
from tests.engine.models.translation.index_server import index_server
from tests.engine.serving import dead_address


def command(app, ear, words, language="en"):
    rendered(words, language)  # beforehand, since the microphone waits only a few seconds
    app.hotkey("stop")
    ear.await_silence(0.3)
    ear.forget()
    app.hotkey("listen")
    ear.await_sound(0.05)
    ear.await_silence(0.4)
    speak_into_microphone(app.session, words, language)


def test_questions_follow_on_and_a_failing_server_blocks_nothing(session, start_app, show, samples):
    with question_server("It is a tabby. ", "It ", STALL, DIE) as server:
        app = start_app({"server": server.url, "server_model": "chosen"})
        show(samples / "cat.jpg")
        app.hotkey("detail")
        app.await_message("There is no picture yet.")
        app.hotkey("window")
        app.await_result("cat")
        app.hotkey("detail")
        app.wait(lambda: "It is a tabby." in app.answers())
        assert "less certain" in app.answers() and "cat" in app.result()
        app.hotkey("question")
        app.await_focus("Question about the picture")
        session.type("Is it asleep?\n")
        wait_for(lambda: len(server.requests) == 2)
        thread = [message["content"] for message in server.requests[1]["messages"]]
        assert thread[1:] == ["It is a tabby.", "Is it asleep?"]
        assert server.requests[1]["model"] == "chosen"
        server.go_on.set()
        app.await_message("stopped before the answer was finished")


def test_another_computer_needs_consent_and_an_absent_server_is_named(
    session, start_app, show, samples
):
    with dead_address() as address:
        app = start_app({"server": address})
        session.await_window("Seesay")
        session.press("ctrl+comma")
        session.await_window("Settings")
        session.press("Right", "Right", "Right", "Tab", "Tab")
        session.type("pictures.invalid\n")
        app.await_message("will leave this computer and go to pictures.invalid")
        app.await_focus("Yes")
        session.press("Escape")
        assert app.settings()["server"] == address
        show(samples / "cat.jpg")
        app.hotkey("window")
        app.await_result("cat")
        app.hotkey("detail")
        app.await_message("No question server answers")


@pytest.mark.slow
def test_a_language_is_chosen_by_name_and_goes_to_our_own_voice(
    session, start_app, show, ear, samples, keep
):
    with index_server({("en", "de"): pack_file()}) as index:
        app = start_app(env={"ARGOS_PACKAGE_INDEX": index.url})
        app.launch("language")
        session.await_window("Change the language")
        session.type("Deu\n")
        app.await_focus("Ja")
        assert not index.asked
        session.press("Return")
        app.await_message("Megabyte")
        app.await_focus("Ja")
        session.press("Return")
        app.wait((app.home / "models" / "translate-en_de").exists)
    app.await_focus("Ergebnis")
    orca = keep(Orca(session))
    show(samples / "cat.jpg")
    app.hotkey("window")
    sentence = app.await_result("Katze").splitlines()[-1]
    orca.close()
    assert not any("Katze" in each for each in orca.said())
    app.hotkey("repeat")
    ear.await_heard(sentence, "de")


@pytest.mark.slow
def test_a_spoken_command_gives_german_speech_with_no_network(home, start_app, show, ear, samples):
    install_pack(home)
    install_recogniser(home)
    offline = ("unshare", "--map-current-user", "--net", *FROM_SOURCE)
    app = start_app({"language": "de"}, program=offline)
    assert set(interfaces(app)) == {"lo"}
    show(samples / "cat.jpg")
    command(app, ear, "Beschreibe das Fenster", "de")
    app.wait(lambda: "Katze" in app.result())
    ear.await_heard(app.result().splitlines()[-1], "de")


def interfaces(app):
    table = app.session.run("cat", f"/proc/{app.process.pid}/net/dev")
    return [line.split(":")[0].strip() for line in table.splitlines()[2:]]


@pytest.mark.slow
def test_commands_other_talk_and_a_missing_microphone(session, home, start_app, ear):
    install_recogniser(home)
    app = start_app()
    command(app, ear, "What can I say?")
    app.await_result("Describe the screen.")
    command(app, ear, "The train leaves at nine tomorrow.")
    app.await_message("I did not understand.")
    command(app, ear, "Speak faster")
    app.await_message("Speed 240.")
    assert not session.run("pactl", "list", "short", "source-outputs").count("\n")  # the ear's only
    session.end(session.sound)
    try:
        app.hotkey("listen")
        app.wait(lambda: "microphone" in app.labels() or "cannot play sound" in app.labels())
        assert "source.py" in app.log()
    finally:
        session.start_sound()
