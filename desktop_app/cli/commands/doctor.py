"""seesay doctor: try each part for real, so that a report says what broke."""

import argparse
import platform
from collections.abc import Iterator

from desktop_app.cli.console import show
from desktop_app.log import log_file
from engine.checks import engine_checks
from engine.home import data_folder
from engine.models import Models
from engine.version import VERSION
from engine.wording import doctor as words

SUMMARY = "say what works here, what is missing and how to get it"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def _desktop_checks() -> Iterator[tuple[str, bool, str]]:
    try:
        from desktop_app.checks import desktop_checks
    except (ImportError, OSError) as error:
        yield words.desktop_topic(), False, words.cannot_load(error)
    else:
        yield from desktop_checks()


def run(options: argparse.Namespace) -> int:
    """Fails only if a model does: a computer need not have a camera."""
    show(f"Seesay {VERSION}, Python {platform.python_version()}, {platform.platform()}")
    show(words.folder(str(data_folder())))
    show(words.log_file(str(log_file())))
    status = 0
    for topic, works, detail in engine_checks(Models()):
        show(words.result(topic, detail, works=works))
        status |= not works
    for topic, works, detail in _desktop_checks():
        show(words.result(topic, detail, works=works))
    return status
