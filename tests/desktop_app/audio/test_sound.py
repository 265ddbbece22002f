import queue

import pytest
import soundfile

from rig.desktop.ear import Ear, rendered
from rig.desktop.session import wait_for
from seesay_app.audio.sound import Sound
from seesay_app.cli.speaking import speaking
from seesay_engine.errors import SeesayError
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.speech.clip import RATE

CAT, DOG = "A cat lying on a sofa.", "A dog running in a park."


@pytest.fixture
def failures():
    return queue.Queue()


@pytest.fixture
def sound(inside, keep, failures):
    return keep(Sound("en", failures.put))


def test_a_command_speaks_and_saves_in_each_language(inside, ear, tmp_path):
    with speaking(aloud=True, wav=tmp_path / "é.wav") as speak:
        speak(Utterance(CAT))
        speak(Utterance("Eine graue Katze.", "de"))
    ear.await_heard("Eine graue Katze.", "de")
    assert (ear.times_heard(CAT), ear.times_heard(DOG)) == (1, 0)
    assert not ear.times_heard("Eine graue Katze.", "en")
    expected = len(rendered(CAT)) + len(rendered("Eine graue Katze.", "de"))
    assert soundfile.info(tmp_path / "é.wav").frames == pytest.approx(expected, rel=0.05)


def test_a_command_names_an_unwritable_file(tmp_path):
    with (
        pytest.raises(SeesayError, match="cannot be written"),
        speaking(aloud=False, wav=tmp_path) as speak,
    ):
        speak(Utterance(CAT))


def test_even_the_shortest_cue_is_heard(sound, ear):
    sound.cue("tick")
    ear.await_sound(0.04)


def test_stop_cuts_speech_off_and_drops_the_rest(sound, ear):
    sound.say(lambda: [Utterance(f"{DOG[:-1]}, " * 11), Utterance(CAT)])
    ear.await_sound(0.3)
    sound.stop()
    wait_for(lambda: sound.quiet)
    ear.await_silence(0.5)
    assert (ear.sound() != 0).sum() < 5 * RATE
    assert not ear.times_heard(CAT)


def test_speech_comes_back_with_the_sound_device(session, sound, failures, keep):
    sound.cue("start")
    wait_for(lambda: sound.quiet)
    session.end(session.sound)
    try:
        sound.say(lambda: [Utterance(DOG)])
        assert "cannot play sound" in str(failures.get(timeout=90))
    finally:
        session.start_sound()
    ear = keep(Ear(session))
    sound.say(lambda: [Utterance(CAT)])
    ear.await_heard(CAT)
