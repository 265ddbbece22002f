"""seesay doctor: try each part for real, so that a report says what broke."""

import argparse
import platform
from collections.abc import Iterator

from seesay_app.cli.console import show
from seesay_app.cli.model_checks import model_checks
from seesay_app.log import log_file
from seesay_app.wording import doctor as words
from seesay_engine.home import data_folder
from seesay_engine.models.loaded import Models
from seesay_engine.version import VERSION

SUMMARY = "say what works here, what is missing and how to get it"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def _desktop_checks() -> Iterator[tuple[str, bool, str]]:
    try:
        from seesay_app.cli.desktop_checks import desktop_checks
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
    for topic, works, detail in model_checks(Models()):
        show(words.result(topic, detail, works=works))
        status |= not works
    for topic, works, detail in _desktop_checks():
        show(words.result(topic, detail, works=works))
    return status
