"""What is said about voice commands and the microphone."""

from seesay_engine.catalogue import _


def not_understood() -> str:
    # Translators: after a voice command. "Help" is itself a voice command.
    return _('I did not understand. Say "help" to hear the commands.')


def no_microphone() -> str:
    # Translators: a voice command could not be recorded.
    return _(
        "Seesay cannot use a microphone. Connect one, allow Seesay to use it in the system's "
        "privacy settings, and try again."
    )


def no_recording_library() -> str:
    # Translators: keep PortAudio and libportaudio2, the names of programs.
    return _("Seesay needs PortAudio to use the microphone. On Linux, install libportaudio2.")
