"""seesay describe: what a picture shows."""

import argparse
from dataclasses import asdict

from seesay_app.cli import answers, asking
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.scene.scene import Scene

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
        lambda models, source: look(Scene(models, source.picture()), "describe"),
        lambda facts: asdict(Description.of(facts)),
        " ",
        lambda models, narrator, source: (
            asking.answer_about(models, narrator, source.picture(), options)
            if options.detail
            else ()
        ),
    )
