"""Results go to standard output, and all else to standard error."""

import json
import sys
from collections.abc import Mapping

from seesay_app.wording import models as words
from seesay_engine.models.store.package import Progress


def show(text: str) -> None:
    print(text, flush=True)


def show_json(fields: Mapping[str, object]) -> None:
    # Escaped to ASCII, which every console and code page passes on unharmed.
    show(json.dumps(fields))


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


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
