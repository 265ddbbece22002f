"""What the built-in model and a server have in common."""

from collections.abc import Iterator
from typing import Protocol

from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions.question import Question
from seesay_engine.models.answers.reply import Stop


class Answerer(Protocol):
    """Made for one picture, and kept for the further questions about it."""

    def answer(self, question: Question | None, stop: Stop) -> Iterator[Fact]:
        """The answer to a question as it comes, or with None, more detail."""
