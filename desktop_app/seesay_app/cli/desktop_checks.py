"""Tries each thing that the app needs from the desktop, for `seesay doctor`."""

from collections.abc import Callable, Iterator
from contextlib import closing

import numpy as np

from seesay_app.audio.screen_reader import running_reader
from seesay_app.audio.speakers import Speakers
from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_screen
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_app.microphone.source import microphone_name
from seesay_app.system import window_system
from seesay_app.voiceover import voiceover_refuses
from seesay_app.wording import capture, keys
from seesay_app.wording import checks as words
from seesay_engine.errors import SeesayError
from seesay_engine.telling.speech import wording as speech
from seesay_engine.telling.speech.clip import RATE
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner

# Not one of Seesay's own, which a running Seesay would hold.
_TRIAL_KEY = "Ctrl+Alt+Shift+F11"


def desktop_checks() -> Iterator[tuple[str, bool, str]]:
    """Each topic, whether it works, and a sentence that gives the finding or the remedy."""
    checks: dict[str, Callable[[], str]] = {
        "speech": _speech,
        "sound": _sound,
        "reader": _reader,
        "capture": _capture,
        "hotkeys": _hotkeys,
        "camera": _camera,
        "microphone": _microphone,
    }
    for name, check in checks.items():
        try:
            yield words.topic(name), True, check()
        except SeesayError as error:
            yield words.topic(name), False, str(error)


def _speech() -> str:
    with closing(Synthesiser()) as synthesiser:
        voice = synthesiser.voices()[0]
        clips = synthesiser.render("1, 2, 3", voice.language, Manner(voice.id))
        if not any(clip.any() for clip in clips):
            raise SeesayError(speech.voice_failed())
    return words.speech_works(voice.name)


def _sound() -> str:
    speakers = Speakers()
    speakers.play(np.zeros(RATE // 10, np.float32))
    speakers.release()
    return words.sound_works()


def _reader() -> str:
    if voiceover_refuses():
        raise SeesayError(capture.voiceover_refuses())
    name = running_reader()
    return words.reader_found(name) if name else words.no_reader()


def _capture() -> str:
    return words.capture_works(*take_screen(open_desktop()).picture.image.size)


def _hotkeys() -> str:
    if window_system() == "wayland":
        from seesay_app.hotkeys.wayland import are_offered

        if not are_offered():
            raise SeesayError(keys.no_hotkeys())
        return words.hotkeys_work()
    grab = grab_keys({"screen": Key.parse(_TRIAL_KEY)}, lambda _action: None)
    try:
        if grab.refused.result():
            raise SeesayError(keys.no_hotkeys())
    finally:
        grab.release()
    return words.hotkeys_work()


def _camera() -> str:
    with closing(Camera()) as camera:
        if not (names := camera.names()):
            raise SeesayError(capture.no_camera())
    return words.devices_found(", ".join(names))


def _microphone() -> str:
    return words.devices_found(microphone_name())
