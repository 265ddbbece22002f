"""seesay ask: a question about a picture."""

import argparse
import time
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from seesay_app.cli.asking import add_server_arguments, answer_about, conversation_about
from seesay_app.cli.console import show, show_failure, show_json, speakable
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.facts.answer import Answer
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.editing.batch import BadLine, Pairing, read_batch
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator, Utterance

SUMMARY = "answer a question about a picture"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("picture", nargs="?", metavar="PICTURE")
    add("question", nargs="?", metavar="QUESTION")
    add("--batch", type=Path, metavar="FILE", help='JSON Lines of {"picture", "question"}')
    add("--json", action="store_true", help="print one line of JSON for each question")
    add("--lang", default="en", metavar="CODE", help="ask and answer in this language")
    add_server_arguments(parser)


def run(options: argparse.Namespace) -> int:
    if options.picture is not None if options.batch else options.question is None:
        options.wrong_call("give a picture and a question, or --batch FILE")
    lines = (
        read_batch(options.batch, "question")
        if options.batch
        else [Pairing(options.picture, Path(options.picture), options.question)]
    )
    models = Models()
    narrator = Narrator(models, options.lang)
    # Holding the last scene keeps what the model saw, for the next question about it.
    load = lru_cache(maxsize=1)(lambda path: Scene(models, load_picture(path)))
    status, conversation, last = 0, None, None
    for line in lines:
        started = time.perf_counter()
        try:
            match line:
                case BadLine():
                    raise SeesayError(line.problem)
                case Pairing(source, picture, question, follows):
                    if not (follows and conversation and picture == last):
                        conversation = None  # no later line follows on from an earlier picture
                        conversation = conversation_about(load(picture), options, picture)
                    last = picture
                    parts = answer_about(
                        models, narrator, conversation, question, as_json=options.json
                    )
                    _show(source, question, parts, options, started)
        except Exception as failure:
            error = speakable(failure)
            if not options.json and (isinstance(error, ModelMissingError) or not options.batch):
                raise error from None
            show_failure(line.source, error, as_json=options.json)
            status = 1
    return status


def _show(
    source: str,
    question: str,
    parts: Iterable[tuple[Fact, list[Utterance]]],
    options: argparse.Namespace,
    started: float,
) -> None:
    facts: list[Fact] = []
    said: list[str] = []
    for fact, utterances in parts:
        facts.append(fact)
        for utterance in utterances:
            if not options.json:
                label = f"{source}: {question} " if options.batch and not said else ""
                show(label + utterance.text)
            said.append(utterance.text)
    if options.json:
        ending = {"spoken": " ".join(said), "ms": round((time.perf_counter() - started) * 1000)}
        show_json({"source": source, "question": question} | asdict(Answer.of(facts)) | ending)
