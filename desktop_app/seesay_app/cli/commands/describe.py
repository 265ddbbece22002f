"""seesay describe: what a picture shows."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from seesay_app.cli import answers, asking
from seesay_app.cli.answers import Source
from seesay_app.cli.console import show
from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.fields import description_of
from seesay_engine.jobs.look import Turn, look
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator, Utterance

SUMMARY = "say what a picture shows"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_arguments(parser)
    parser.add_argument("--detail", action="store_true", help="add more detail, from a second look")
    parser.add_argument("--quick", action="store_true", help="take no second look unasked")
    parser.add_argument("--why", action="store_true", help="show why each recogniser spoke or not")
    asking.add_server_arguments(parser)


def run(options: argparse.Namespace) -> int:
    described: list[Description] = []
    turns: list[Turn] = []

    def find(models: Models, source: Source) -> Iterator[Fact]:
        scene, facts = source.scene(models), []
        turns.clear()
        for fact in look(scene, "describe", quick=options.quick, why=turns):
            facts.append(fact)
            yield fact
        if options.json:
            described.append(description_of(scene, facts))
        elif options.why:
            for turn in map(_reason, turns):
                claim = "" if turn["claim"] is None else f"claim {turn['claim']}, "
                show(f"{turn['recogniser']}: {claim}{turn['outcome']}, {turn['ms']} ms")

    def fields(_facts: Sequence[Fact]) -> dict[str, object]:
        why = {"why": list(map(_reason, turns))} if options.why else {}
        return asdict(described.pop()) | why

    def more_detail(models: Models, narrator: Narrator, source: Source) -> Iterator[Utterance]:
        if options.detail:
            conversation = asking.conversation_about(source.scene(models), options)
            parts = asking.answer_about(models, narrator, conversation, None, as_json=options.json)
            yield from (utterance for _fact, utterances in parts for utterance in utterances)

    return answers.answer_each(options, find, fields, " ", more_detail)


def _reason(turn: Turn) -> dict[str, Any]:
    return {
        "recogniser": turn.name,
        "claim": turn.claim and round(turn.claim, 3),
        "outcome": turn.outcome,
        "ms": round(turn.seconds * 1000),
    }
