"""Turns facts into what the user hears, in their language."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.describing.facts import Caption, Fact, Overview, Writing
from engine.models import Models
from engine.reading.facts import ReadingFact
from engine.wording import descriptions, reading
from engine.wording.catalogue import in_language


@dataclass(frozen=True)
class Utterance:
    text: str
    language: str = "en"


class Narrator:
    def __init__(self, models: Models, language: str = "en") -> None:
        self._models = models
        self.language = language

    def fact(self, fact: Fact | ReadingFact) -> list[Utterance]:
        """What to say for one fact; some facts need no words."""
        if isinstance(fact, Overview | Caption | Writing):
            return self.message(lambda: descriptions.say(fact))
        return self.message(lambda: reading.say(fact))

    def message(self, word: Callable[[], str]) -> list[Utterance]:
        """What to say for a sentence from `engine.wording`."""
        with in_language(self.language):
            text = word()
        return [Utterance(text, self.language)] if text else []
