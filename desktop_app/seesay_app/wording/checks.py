"""What `seesay doctor` reports about the desktop."""

from seesay_engine.catalogue import _


def topic(name: str) -> str:
    return {
        # Translators: a thing that was checked.
        "speech": _("Speech"),
        # Translators: a thing that was checked.
        "sound": _("Sound output"),
        # Translators: a thing that was checked.
        "reader": _("Screen reader"),
        # Translators: a thing that was checked.
        "capture": _("Screen capture"),
        # Translators: a thing that was checked.
        "hotkeys": _("Hotkeys"),
        # Translators: a thing that was checked.
        "camera": _("Camera"),
        # Translators: a thing that was checked.
        "microphone": _("Microphone"),
    }[name]


def speech_works(voice: str) -> str:
    # Translators: {voice} is the name of a voice.
    return _("Rendered a sentence with the voice {voice}.").format(voice=voice)


def sound_works() -> str:
    # Translators: the speakers could be opened.
    return _("The sound device plays.")


def reader_found(name: str) -> str:
    # Translators: {name} is a screen reader or its speech server.
    return _("Results are spoken through {name}.").format(name=name)


def no_reader() -> str:
    # Translators: no screen reader was found.
    return _("None is running, so Seesay uses its own voice.")


def capture_works(width: int, height: int) -> str:
    # Translators: the size of a screenshot.
    return _("Captured {width} by {height} pixels.").format(width=width, height=height)


def hotkeys_work() -> str:
    # Translators: a hotkey was taken and released.
    return _("Keys can be taken from other programs.")


def devices_found(names: str) -> str:
    # Translators: {names} is a list of cameras or microphones.
    return _("Found: {names}.").format(names=names)
