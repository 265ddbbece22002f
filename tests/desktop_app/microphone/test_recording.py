"""Each recording is made in a process of its own, since PortAudio finds its devices only once."""

import sys

import pytest
import speech_recognition as sr

from rig.clips import in_a_room, recogniser_store, save_wav, spoken
from rig.desktop.fixtures import session  # noqa: F401
from seesay_engine.jobs.listening.understand import understand
from seesay_engine.models.listening.spectrum import RATE
from seesay_engine.models.loaded import Models

RECORD = """
import subprocess, sys
from seesay_app.microphone.recording import record_utterance
from seesay_engine.errors import SeesayError
def listening():
    return subprocess.check_output(["pactl", "list", "short", "source-outputs"]).count(b"\\n")
def play(path):
    print("open", listening())
    subprocess.Popen(["paplay", "--device=microphone", path])
try:
    audio = record_utterance({arguments})
except SeesayError as error:
    sys.exit(print(error))
print("open", listening())
print(audio and open({output!r}, "wb").write(audio.get_raw_data()))
"""


@pytest.fixture
def record(request, tmp_path):
    desktop = request.getfixturevalue("session")

    def run(arguments, *env):
        code = RECORD.format(arguments=arguments, output=str(tmp_path / "heard.raw"))
        return desktop.run("env", *env, sys.executable, "-c", code).splitlines()

    return run


def test_records_one_command_and_closes_the_microphone(record, tmp_path):
    clip = save_wav(in_a_room(spoken("describe the screen"), decibels=40), tmp_path / "said.wav")
    during, after, size = record(f"lambda: play({str(clip)!r}), wait_seconds=60")
    assert (during, after) == ("open 1", "open 0")
    assert int(size) < 5 * RATE * 2, "the pause should have ended it"
    audio = sr.AudioData((tmp_path / "heard.raw").read_bytes(), RATE, 2)
    assert understand(Models(recogniser_store()), audio) == "screen"


@pytest.mark.parametrize(
    "arguments", ["wait_seconds=0.3", "wanted=lambda: False, wait_seconds=600"]
)
def test_silence_or_a_stop_gives_nothing(record, arguments):
    assert record(arguments) == ["open 0", "None"]


def test_a_missing_microphone_is_announced(record, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }")  # and no sound card
    (message,) = record(
        "", f"ALSA_CONFIG_PATH={tmp_path}/alsa.conf", f"PULSE_SERVER=unix:{tmp_path}/none"
    )
    assert message.startswith("Seesay cannot use a microphone.")
