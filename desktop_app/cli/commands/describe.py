"""seesay describe: what a picture shows."""

import argparse
from dataclasses import asdict

from desktop_app.cli import answers, asking
from engine.describing.describe import describe
from engine.describing.description import Description

SUMMARY = "say what a picture shows"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_arguments(parser)
    parser.add_argument(
        "--detail", action="store_true", help="add a longer answer from your own question server"
    )
    asking.add_server_arguments(parser)


def run(options: argparse.Namespace) -> int:
    return answers.answer_each(
        options,
        lambda models, source: describe(models, source.picture()),
        lambda facts: asdict(Description.of(facts)),
        " ",
        lambda models, narrator, source: (
            asking.answer_about(models, narrator, source.picture(), options)
            if options.detail
            else ()
        ),
    )
