from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.errors import SeesayError
from seesay_engine.telling.speech.clip import RATE
from seesay_engine.telling.speech.driver import marked_up
from seesay_engine.telling.speech.synthesiser import Synthesiser, pieces
from seesay_engine.telling.speech.voices import Manner, voice_for


@pytest.fixture(scope="module")
def synthesiser():
    with closing(Synthesiser()) as made:
        yield made


def render(synthesiser, text="A cat is lying on a sofa.", language="en", **manner):
    return np.concatenate(list(synthesiser.render(text, language, Manner(**manner))))


def tone(clip):
    """The voice's frequency, from the strongest echo in its loudest stretch."""
    middle = int(np.convolve(clip**2, np.ones(1024), "valid").argmax())
    part = clip[middle : middle + 1024]
    echoes = np.correlate(part, part, "full")[len(part) - 1 :]
    return RATE / (80 + echoes[80:450].argmax())


def test_speed_pitch_and_volume_are_heard(synthesiser):
    usual = render(synthesiser)
    assert len(usual) > RATE
    assert len(render(synthesiser, speed=400)) < 0.7 * len(usual)
    assert tone(render(synthesiser, pitch=95)) > 1.2 * tone(usual)
    assert render(synthesiser, volume=50).std() == pytest.approx(usual.std() / 2, rel=0.1)


@pytest.mark.parametrize(
    ("language", "code"),
    [("en", "en-gb"), ("de", "de"), ("fr", "fr-fr"), ("zh", "cmn"), ("pb", "pt-br")],
)
def test_the_voice_follows_the_language(synthesiser, language, code):
    assert voice_for(synthesiser.voices(), language).language == code


def test_a_chosen_voice_is_used_only_for_its_own_language(synthesiser):
    voices = synthesiser.voices()
    assert voice_for(voices, "en", "gmw/en-us").id == "gmw/en-us"
    assert voice_for(voices, "de", "gmw/en-us").language == "de"
    for voice in ("gmw/en-us", "gmw/en-gb-scotland"):
        assert render(synthesiser, voice=voice).std() > 0.01


def test_a_language_without_a_voice_is_named(synthesiser):
    with pytest.raises(SeesayError, match="No voice here speaks xx"):
        render(synthesiser, language="xx")


def test_no_sentence_of_many_is_lost_to_the_voices_own_thread():
    def lengths(_):
        with closing(Synthesiser()) as own:
            return [len(render(own)) for _ in range(150)]

    # Three at once, since only a voice that is kept waiting for a core loses any.
    with ThreadPoolExecutor(3) as pool:
        assert np.min(list(pool.map(lengths, range(3)))) > RATE


def test_speech_goes_on_after_the_voice_crashes():
    before = set(psutil.Process().children())
    with closing(Synthesiser()) as own:
        own.voices()
        (voice,) = (
            child
            for child in set(psutil.Process().children()) - before
            if "spawn_main" in " ".join(child.cmdline())
        )
        voice.kill()
        assert render(own).std() > 0.01


@given(st.text())
def test_pieces_lose_nothing(text):
    assert "".join("".join(pieces(text)).split()) == "".join(text.split())


@given(st.text("<>&[]/ab\x01\"'", min_size=1))
def test_text_is_never_markup(text):
    assert ElementTree.fromstring(marked_up(text, 70, "sapi5")).text == text.replace("\x01", " ")
    assert "[[" not in marked_up(text, 50, "nsss")
