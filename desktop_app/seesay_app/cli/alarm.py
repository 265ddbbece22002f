"""Tells of a failure to start, where there is no terminal to print it in."""

import ctypes
import sys
from contextlib import suppress

from seesay_app.log import log_failure
from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError

_ERROR_IN_FRONT = 0x10 | 0x10000


def raise_alarm(error: Exception) -> None:
    log_failure(error)
    if sys.stderr and sys.stderr.isatty():
        return
    # Translators: {reason} is the system's own wording. Keep the command.
    unforeseen = _(
        'Seesay could not start: {reason}. Run "seesay doctor", or install Seesay again.'
    )
    message = str(error) if isinstance(error, SeesayError) else unforeseen.format(reason=error)
    if sys.platform == "win32":
        if not sys.stderr:  # the windowed program; the system's own box needs no Qt
            ctypes.windll.user32.MessageBoxW(None, message, "Seesay", _ERROR_IN_FRONT)
        return
    with suppress(Exception):  # whatever broke may have broken speech too
        from seesay_app.cli.speaking import speaking
        from seesay_engine.telling.narration import Utterance

        with speaking(aloud=True, wav=None) as speak:
            speak(Utterance(message))
