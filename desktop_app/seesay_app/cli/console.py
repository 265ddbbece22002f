"""Results go to standard output, and all else to standard error."""

import json
import os
import sys
from collections.abc import Mapping
from typing import NoReturn

from seesay_app.wording import models as words
from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.models.store.package import Progress


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        _give_up_output(error)


def finish_output() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        _give_up_output(error)


def _give_up_output(error: OSError) -> NoReturn:
    """No later result could be delivered either, so the command ends here."""
    # Python's last flush must have somewhere to go.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if not isinstance(error, BrokenPipeError):  # the reader has had enough
        # Translators: {reason} comes from the system, such as "No space left on device".
        message = _(
            "The results cannot be written: {reason}. Free some space, or send them elsewhere."
        )
        tell(message.format(reason=error.strerror or error))
    raise SystemExit(1)


def show_json(fields: Mapping[str, object]) -> None:
    # Escaped to ASCII, which every console and code page passes on unharmed.
    show(json.dumps(fields))


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def speakable(error: Exception) -> SeesayError:
    """A bug met on one input is reported as that input's failure, so that a batch goes on."""
    if isinstance(error, SeesayError):
        return error
    # Translators: {kind} is the technical name of an error, such as KeyError.
    message = _(
        "Seesay failed on this input because of a fault of its own, {kind}. Please report it."
    )
    return SeesayError(message.format(kind=type(error).__name__))


def show_failure(source: str, error: Exception, *, as_json: bool) -> None:
    if as_json:
        show_json({"source": source, "error": str(error)})
    else:
        tell(f"{source}: {error}")


def agrees(question: str) -> bool:
    """Ask at the terminal. With nobody there to answer, the answer is no."""
    if not sys.stdin or not sys.stdin.isatty():
        tell(question)
        return False
    print(f"{question} [y/n] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def download_progress() -> Progress:
    """A line for each tenth, since a screen reader speaks every redraw of a bar."""
    told = 0

    def report(done: int, total: int) -> None:
        nonlocal told
        if (tenths := done * 10 // total) > told:
            told = tenths
            tell(words.preparing() if done >= total else words.downloaded(tenths * 10))

    return report
