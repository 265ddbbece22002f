import os
import subprocess
import sys

import numpy as np
import pytest
import speech_recognition as sr
from hypothesis import given
from hypothesis import strategies as st

from rig.clips import as_audio, in_a_room, install_recogniser, noise, spoken
from seesay_engine.errors import ModelMissingError
from seesay_engine.jobs.listening.matching import command_in, words_after
from seesay_engine.jobs.listening.phrases import all_openings, all_phrases
from seesay_engine.jobs.listening.understand import prepare, transcribe, understand
from seesay_engine.models.listening.spectrum import RATE, log_mel
from seesay_engine.models.listening.transcript import Guess, Transcript
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store


@pytest.fixture(scope="module")
def hearing(tmp_path_factory):
    """With the small recogniser alone, which serves every language until the larger is there."""
    install_recogniser(home := tmp_path_factory.mktemp("home"))
    return Models(Store(home / "models"))


def heard(text):
    return Transcript((Guess(text, -0.1),), Guess(text, -0.1), 0, lambda _phrase: [-0.1])


@pytest.mark.parametrize(
    ("text", "language", "command"),
    [
        ("describe the screen", "en", "screen"),
        ("please describe the window", "en", "window"),
        ("stop", "en", "stop"),
        ("speak faster", "en", "faster"),
        ("read it", "en", "read"),
        ("continue reading", "en", "document"),
        ("set a bookmark", "en", "bookmark"),
        ("the bus stop is over there", "en", None),
        ("Use Read to hear all of the text.", "en", None),
        ("ready", "en", None),
    ],
)
def test_speech_in_a_room(hearing, text, language, command):
    audio = as_audio(in_a_room(spoken(text, language)))
    assert understand(hearing, audio, language=language) == command


@pytest.mark.parametrize(
    ("language", "command"),
    [("es", "screen"), ("fr", "window"), ("de", "screen"), ("tr", "camera")],
)
def test_a_command_is_heard_in_each_language(hearing, language, command):
    """Many of these clips are missed, and which ones varies with the processor's int8 sums."""
    clips = (as_audio(in_a_room(spoken(text, language))) for text in all_phrases(language)[command])
    assert {understand(hearing, clip, language=language) for clip in clips} - {None} == {command}


@pytest.mark.parametrize("samples", [np.zeros(0), np.zeros(RATE), noise(2, 1) * 0.1], ids=len)
def test_silence_and_noise_do_nothing(hearing, samples):
    assert understand(hearing, as_audio(samples)) is None


def test_takes_other_commands_a_quiet_voice_and_another_rate(hearing):
    quiet = as_audio(in_a_room(spoken("open the history")) * 0.03)
    audio = sr.AudioData(quiet.get_raw_data(convert_rate=44100), 44100, 2)
    commands = {"history": ["open the history"], "quit": ["quit Seesay"]}
    assert understand(hearing, audio, commands, "ja") == "history"


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "tr"])
def test_each_phrase_means_its_own_command(language):
    commands = all_phrases(language)
    for command, phrases in commands.items():
        assert len(phrases) > 1
        assert {command_in(heard(phrase), commands) for phrase in phrases} == {command}


@pytest.mark.parametrize("text", ["Don't describe the screen.", "Don't stop.", "Please.", "Ready."])
def test_a_command_inside_other_words_is_none(text):
    assert command_in(heard(text), all_phrases()) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("find settings", ("controls", "settings")),
        ("remember this as black pepper", ("remember", "black pepper")),
        ("remember this", None),
        ("I cannot find my keys", None),
    ],
)
def test_a_command_with_words_of_the_users_own(hearing, text, found):
    transcript = transcribe(hearing, as_audio(in_a_room(spoken(text))), all_phrases(), "en")
    heard = words_after(transcript, all_openings())
    assert (heard and (heard[0], heard[1].lower())) == found


@given(st.text())
def test_any_text_gives_a_command_or_none(text):
    assert command_in(heard(text), all_phrases()) in (None, *all_phrases())


def test_a_missing_recogniser_says_how_to_get_it(tmp_path):
    with pytest.raises(ModelMissingError, match="models install voice-commands"):
        prepare(Models(Store(tmp_path)))
    with pytest.raises(ModelMissingError, match="models install voice-languages"):
        prepare(Models(Store(tmp_path)), "fr")


def test_the_spectrogram_is_whispers():
    reference = pytest.importorskip("transformers.audio_utils")
    samples = in_a_room(spoken("stop")).astype(np.float32)[:RATE]
    filters = reference.mel_filter_bank(201, 80, 0, 8000, RATE, "slaney", "slaney")
    window = reference.window_function(400)
    levels = reference.spectrogram(
        samples, window, 400, 160, power=2, mel_filters=filters, log_mel="log10"
    )[:, :-1]
    expected = (np.maximum(levels, levels.max() - 8) + 4) / 4
    np.testing.assert_allclose(log_mel(samples, 1), expected, atol=1e-3)


@pytest.mark.slow
def test_installs_and_hears_without_pytorch(tmp_path):
    code = """
import sys
sys.modules["torch"] = sys.modules["av"] = None
from seesay_app.cli.main import main
from seesay_engine.jobs.listening.understand import understand
from seesay_engine.models.loaded import Models
from rig.clips import as_audio, in_a_room, spoken
assert main(["models", "install", "voice-commands", "--yes"]) == 0
assert understand(Models(), as_audio(in_a_room(spoken("take a photo")))) == "camera"
"""
    env = os.environ | {"SEESAY_HOME": str(tmp_path / "Zoë 李")}
    subprocess.run([sys.executable, "-c", code], env=env, check=True)
