"""What `ask` and `describe --detail` share: the choice of server, and the question itself."""

import argparse
from collections.abc import Iterator

from seesay_app.cli.console import tell
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.telling.narration import Narrator, Utterance


def add_server_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--server", metavar="URL", help="the question server; by default, one on this computer")
    add("--model", metavar="NAME", help="the server's vision model")


def answer_about(
    models: Models,
    narrator: Narrator,
    picture: Picture,
    options: argparse.Namespace,
    question: str | None = None,
) -> Iterator[Utterance]:
    """The answer as it comes; with no question, a detailed description. May raise SeesayError."""
    from seesay_engine.jobs.questions.conversation import Conversation
    from seesay_engine.telling.answering import answer, privacy_notice

    conversation = Conversation(picture, options.server, options.model)
    if getattr(
        options, "json", False
    ):  # where the answer is printed only after the picture has gone
        for notice in privacy_notice(narrator, conversation):
            tell(notice.text)
    return answer(models, narrator, conversation, question)
