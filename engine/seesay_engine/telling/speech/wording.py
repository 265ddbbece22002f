"""Why Seesay cannot be heard, and what to do about it."""

from seesay_engine.catalogue import _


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
