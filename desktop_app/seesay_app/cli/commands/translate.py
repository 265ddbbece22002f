"""seesay translate: text from one language to another."""

import argparse

from seesay_app.cli.console import show
from seesay_engine.models.loaded import Models

SUMMARY = "translate text, offline"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT")
    add("--to", required=True, metavar="CODE", help="the language wanted, such as de")
    add("--from", dest="source", metavar="CODE", help="the text's language; detected if left out")


def run(options: argparse.Namespace) -> int:
    from seesay_engine.models.translation.detection import source_for
    from seesay_engine.models.translation.translate import UnfaithfulError, translate

    models = Models()
    source = options.source or source_for(models, options.text, options.to)
    try:
        show(translate(models, options.text, to=options.to, source=source))
    except UnfaithfulError:
        show(options.text)
        raise
    return 0
