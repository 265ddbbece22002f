"""What `ask` and `describe --detail` share: the choice of server, and the question itself."""

import argparse
from collections.abc import Iterator

from desktop_app.cli.console import tell
from engine.models import Models
from engine.narration import Narrator, Utterance
from engine.pictures.picture import Picture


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
    from engine.questions.answering import answer, privacy_notice
    from engine.questions.conversation import Conversation

    conversation = Conversation(picture, options.server, options.model)
    if getattr(
        options, "json", False
    ):  # where the answer is printed only after the picture has gone
        for notice in privacy_notice(narrator, conversation):
            tell(notice.text)
    return answer(models, narrator, conversation, question)
