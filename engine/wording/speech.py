"""Why Seesay cannot be heard, and what to do about it."""

from engine.wording.catalogue import _


def no_voice() -> str:
    # Translators: keep espeak-ng, the name of a program.
    return _(
        "Seesay found no voice. On Linux, install espeak-ng. Elsewhere, add a voice in the "
        "system's speech settings."
    )


def no_voice_for(language: str) -> str:
    # Translators: {language} is the name or the code of a language.
    return _("No voice here speaks {language}. Add one in the system's speech settings.").format(
        language=language
    )


def voice_failed() -> str:
    # Translators: speech could not be made.
    return _("The voice failed. Choose another voice, and check that the disk is not full.")


def no_speakers() -> str:
    # Translators: sound could not be played.
    return _("Seesay cannot play sound. Connect speakers or headphones, and try again.")


def no_sound_library() -> str:
    # Translators: keep PortAudio and libportaudio2, the names of programs.
    return _("Seesay needs PortAudio to play sound. On Linux, install libportaudio2.")
