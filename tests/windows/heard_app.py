"""Runs the real app. Wine has no screen reader, so what one would be handed goes to a file."""

import os
import sys
from pathlib import Path

from seesay_app.audio.screen_reader import ScreenReader
from seesay_app.cli.main import main


def _note(_reader, text):
    with Path(os.environ["SEESAY_HOME"], "heard.txt").open("a", encoding="utf-8") as heard:
        print(text, file=heard)
    return True


if __name__ == "__main__":
    ScreenReader.say = _note
    sys.exit(main())
