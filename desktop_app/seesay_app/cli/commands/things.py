"""seesay things: the things that the user has named."""

import argparse
from pathlib import Path

from seesay_app.cli.console import show
from seesay_app.wording import hand as words
from seesay_engine.jobs.remembering import remember
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.hand.belongings import Belongings
from seesay_engine.scene.scene import Scene

SUMMARY = "remember a thing by its code or its look, list such things, or forget one"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    actions.add_parser("list", help="print the names")
    learn = actions.add_parser("remember", help="learn a thing from pictures of it")
    learn.add_argument("name", metavar="NAME")
    learn.add_argument("pictures", metavar="PICTURE", type=Path, nargs="+")
    actions.add_parser("forget", help="delete all that is kept of one").add_argument("name")


def run(options: argparse.Namespace) -> int:
    if options.action == "remember":
        models = Models()
        show(remember(options.name, (Scene(models, load_picture(p)) for p in options.pictures)))
    elif options.action == "forget":
        Belongings().forget(options.name)
        show(words.forgotten(options.name))
    else:
        for name in Belongings().names():
            show(name)
    return 0
