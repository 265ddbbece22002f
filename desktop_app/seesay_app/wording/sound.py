"""Why Seesay cannot play sound, and what to do about it."""

from seesay_engine.catalogue import _


def no_speakers() -> str:
    # Translators: sound could not be played.
    return _("Seesay cannot play sound. Connect speakers or headphones, and try again.")


def no_sound_library() -> str:
    # Translators: keep PortAudio and libportaudio2, the names of programs.
    return _("Seesay needs PortAudio to play sound. On Linux, install libportaudio2.")
