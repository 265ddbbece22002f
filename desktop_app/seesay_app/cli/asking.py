"""What `ask` and `describe --detail` share: the choice of server, and the question itself."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from seesay_app.cli.console import agrees, download_progress, tell
from seesay_app.wording import models as words
from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.answer import Leaving
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.pages import read_file
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.loaded import Models
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator, Utterance

if TYPE_CHECKING:
    from seesay_engine.jobs.questions.conversation import Conversation


def add_server_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--server", metavar="URL", help="ask this model server instead of the built-in model")
    add("--model", metavar="NAME", help="the server's vision model")


def conversation_about(
    scene: Scene, options: argparse.Namespace, path: Path | None = None
) -> "Conversation":
    """Given the file's `path`, questions are about all of its pages."""
    from seesay_engine.jobs.questions.conversation import Conversation

    pages = partial(read_file, scene.models, path) if path else None
    return Conversation(scene, options.server, options.model, pages)


def answer_about(
    models: Models,
    narrator: Narrator,
    conversation: "Conversation",
    question: str | None,
    *,
    as_json: bool,
) -> Iterator[tuple[Fact, list[Utterance]]]:
    """The answer as it comes; with no question, more detail. May raise SeesayError."""
    from seesay_engine.telling.answering import answer

    try:
        for fact, utterances in answer(models, narrator, conversation, question):
            if as_json and isinstance(fact, Leaving):  # JSON comes only after the picture has gone
                tell(" ".join(utterance.text for utterance in utterances))
            yield fact, utterances
    except ModelMissingError as error:
        offer = words.offer(ANSWERS.title(), ANSWERS.download_size)
        at_a_terminal = not as_json and sys.stdin and sys.stdin.isatty()
        if not (error.name == ANSWERS.name and at_a_terminal and agrees(offer)):
            raise
        models.store.install(ANSWERS, download_progress())
        yield from answer(models, narrator, conversation, question)
