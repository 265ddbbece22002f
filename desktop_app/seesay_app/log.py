"""A small rotating log of what was asked and what broke. It never holds a picture's text."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from seesay_engine.home import data_folder

log = logging.getLogger("seesay")
log.addHandler(logging.NullHandler())
log.propagate = False


def log_file() -> Path:
    return data_folder() / "seesay.log"


def start_log() -> None:
    with suppress(OSError):  # Seesay can work without one
        handler = RotatingFileHandler(log_file(), maxBytes=200_000, backupCount=2, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
        log.setLevel(logging.INFO)


def log_failure(error: BaseException) -> None:
    """Its type and place only, since its message may quote what was on the screen."""
    places = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s\n%s", type(error).__name__, places.rstrip())
