"""Writes the encoder's vectors for kinds of screen, as shipped.

python -m seesay_training.screens.export WORK OUT
"""

import sys
from pathlib import Path

import numpy as np

from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_training.prompts import text_vectors

# Those with no name are there to take the screens that are none of the rest.
_SUBJECTS = {
    "spreadsheet": "a spreadsheet|an Excel sheet with a grid of cells",
    "video call": "a video call with several people|a Zoom meeting",
    "terminal": "a terminal with a command line|a shell prompt in a console",
    "map": "a street map|Google Maps",
    "calendar": "a calendar app showing a month|a week in a calendar",
    "": "a settings window|a web page|a list in a mobile app|a dialog box|a text editor|"
    "a file manager|a form|an email inbox|a chat|a video player|a photo gallery|a table of data|"
    "source code|a desktop|a game|a word processor|a drawing program|a calculator|a chart|"
    "a page of text|an empty window|a program with buttons and menus|a weather app|a slide",
}


def export_subjects(work: Path, out: Path) -> None:
    pairs = [(name, text) for name, texts in _SUBJECTS.items() for text in texts.split("|")]
    vectors = text_vectors(Models(), [f"a screenshot of {text}" for _, text in pairs], work)
    save_weights(out, {"names": [name for name, _ in pairs]}, vectors=vectors.astype(np.float16))


if __name__ == "__main__":
    _work, _out = map(Path, sys.argv[1:])
    export_subjects(_work, _out / "subjects.npz")
