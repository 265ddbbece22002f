"""What is heard from the speakers, with Orca's own speech server."""

import subprocess
import sys
import time

import pytest

from rig.desktop.orca import Orca
from rig.desktop.session import wait_for
from seesay_app.audio.sound import Sound
from seesay_engine.telling.narration import Utterance

LONG = "The harbour was quiet, " * 30
SPEAKER = f"""
from seesay_app.audio.sound import Sound
from seesay_engine.telling.narration import Utterance
sound = Sound("en", print)
sound.say(lambda: [Utterance({LONG!r})] * 50)
input()
"""


@pytest.fixture
def orca(inside, session, keep, ear):
    running = keep(Orca(session))
    ear.await_silence(0.5)
    ear.forget()
    return running


def test_each_end_of_speech_is_silent_at_once(session, orca, ear, keep):
    sound = keep(Sound("en", print))
    for end in (sound.stop, sound.close):
        sound.say(lambda: [Utterance(LONG)] * 50)
        assert ear.seconds_heard_after(end) < 0.5
    assert orca.said().count(LONG.strip()) == 2
    speaker = session.start(sys.executable, "-c", SPEAKER, stdin=subprocess.PIPE)
    with speaker.stdin:
        assert ear.seconds_heard_after(speaker.kill) < 0.5


def test_text_never_becomes_a_command_or_markup(orca, keep):
    sound = keep(Sound("en", print))
    texts = [".", "One\r\n.\r\nQUIT\r\n<break/>", "The end"]
    sound.say(lambda: map(Utterance, texts))
    orca.await_said("The end")
    assert any(each.startswith("One . QUIT") for each in orca.said())


@pytest.mark.slow
def test_orca_is_not_kept_waiting_and_the_sentence_is_said_again(session, orca, ear, keep):
    sound, fates = keep(Sound("en", print)), []
    sound.recite(Utterance(LONG), time.monotonic, fates.append, paced=True)
    for times in (1, 2, 3):
        wait_for(lambda: orca.said().count(LONG.strip()) == times)  # noqa: B023
        ear.forget()
        ear.await_sound(3)
        session.run("spd-say", "--priority=message", "--wait", "Desktop")
    assert wait_for(lambda: fates) == [False]
