"""seesay ask: a question about a picture."""

import argparse
from pathlib import Path

from seesay_app.cli.asking import add_server_arguments, answer_about
from seesay_app.cli.console import show
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.telling.narration import Narrator

SUMMARY = "ask a vision model that you run about a picture"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("picture", type=Path, metavar="PICTURE")
    parser.add_argument("question", metavar="QUESTION")
    parser.add_argument("--lang", default="en", metavar="CODE", help="answer in this language")
    add_server_arguments(parser)


def run(options: argparse.Namespace) -> int:
    models = Models()
    narrator = Narrator(models, options.lang)
    picture = load_picture(options.picture)
    for utterance in answer_about(models, narrator, picture, options, options.question):
        show(utterance.text)
    return 0
