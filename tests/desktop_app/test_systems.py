"""Where Seesay has to agree with a system that is not here. Its part is played by a stand-in."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from rig import PYTHONPATH, ROOT
from seesay_app.actions import hotkeys
from seesay_app.audio.screen_reader import ScreenReader, running_reader
from seesay_app.capture.graphics import GraphicsCapture
from seesay_app.hotkeys.keys import Key
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.speech.driver import sapi_voices
from tests.desktop_app.screens_that_hang import OneCamera


def test_one_odd_sapi_voice_does_not_lose_the_rest():
    def token(name, **attributes):
        return SimpleNamespace(
            Id=name, GetDescription=lambda: name, GetAttribute=attributes.__getitem__
        )

    tokens = [token("Anna", Language="409;9"), token("Odd"), token("Eva", Language="7")]
    found = [(voice.name, voice.language) for voice in sapi_voices(tokens)]
    assert found == [("Anna", "en-us"), ("Eva", "de-de")]


def test_braille_gathers_an_answer_and_nothing_is_spoken_twice():
    spoken, shown = [], []
    reader = ScreenReader()
    reader._backend = SimpleNamespace(
        name="NVDA",
        features=SimpleNamespace(is_supported_at_runtime=True, supports_braille=True),
        speak=spoken.append,
        braille=shown.append,
        output=lambda text: (spoken.append(text), shown.append(text)),
        stop=lambda: None,
    )
    for sentence in ("Receipt.", "Total 4.20."):
        assert reader.say(sentence)
    assert (spoken, shown[-1]) == (["Receipt.", "Total 4.20."], "Receipt. Total 4.20.")
    reader.stop()
    reader.say("A cat.")
    assert shown[-1] == "A cat."


def test_doctor_finds_voiceover_with_no_window(monkeypatch):
    workspace = SimpleNamespace(isVoiceOverEnabled=lambda: True)
    kit = SimpleNamespace(NSWorkspace=SimpleNamespace(sharedWorkspace=lambda: workspace))
    monkeypatch.setitem(sys.modules, "AppKit", kit)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert running_reader() == "VoiceOver"


def test_the_installers_ask_for_what_their_systems_need():
    assert "NSAppleEventsUsageDescription" in (ROOT / "installer/seesay.spec").read_text()
    recipe = (ROOT / "installer/windows/seesay.iss").read_text()
    assert int(re.search(r"MinVersion=10\.0\.(\d+)", recipe)[1]) >= 18362


def test_grabs_take_turns_and_one_that_never_ends_is_given_up():
    capture = GraphicsCapture(OneCamera, seconds=5)
    with ThreadPoolExecutor(3) as pool:
        images = list(pool.map(capture.grab, [Box(0, 0, side, side) for side in (1, 2, 3)]))
    assert [image.width for image in images] == [1, 2, 3]
    assert capture.grab(Box(0, 0, 0, 0)) is None


def test_windows_defaults_leave_powertoys_its_keys_but_choices_stay(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    keys = hotkeys({}).values()
    assert len(set(keys)) == len(keys)
    assert not {key.name for key in keys} & set("RMT")
    assert hotkeys({"read": "Ctrl+Shift+Windows+R"})["read"].name == "R"


@pytest.mark.parametrize("typed", ["Ctrl+C", "strg + v", "Ctrl+Shift+Left", "Ctrl+Z", "Alt+F4"])
def test_a_key_that_every_program_needs_is_never_taken(typed):
    assert Key.parse(typed) not in hotkeys({"screen": typed}).values()
    assert hotkeys({"screen": typed})["screen"] == hotkeys({})["screen"]


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE and LC_ALL are POSIX's")
def test_the_display_language_counts_and_not_the_format_of_dates():
    code = "from seesay_app.system_language import *; print(system_language())"
    settings = {"LANG": "de_DE.UTF-8", "LC_MESSAGES": "en_GB.UTF-8", "PYTHONPATH": PYTHONPATH}
    assert subprocess.check_output([sys.executable, "-c", code], env=settings).strip() == b"en"
