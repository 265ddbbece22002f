"""seesay describe: what a picture shows."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict

from seesay_app.cli import answers, asking
from seesay_app.cli.answers import Source
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator, Utterance

SUMMARY = "say what a picture shows"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_arguments(parser)
    parser.add_argument("--detail", action="store_true", help="add more detail, from a second look")
    asking.add_server_arguments(parser)


def run(options: argparse.Namespace) -> int:
    def more_detail(models: Models, narrator: Narrator, source: Source) -> Iterator[Utterance]:
        if options.detail:
            conversation = asking.conversation_about(source.scene(models), options)
            parts = asking.answer_about(models, narrator, conversation, None, as_json=options.json)
            yield from (utterance for _fact, utterances in parts for utterance in utterances)

    return answers.answer_each(
        options,
        lambda models, source: look(source.scene(models), "describe"),
        lambda facts: asdict(Description.of(facts)),
        " ",
        more_detail,
    )
