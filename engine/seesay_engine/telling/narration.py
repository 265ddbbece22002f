"""Turns facts into what the user hears, in their language."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from seesay_engine.catalogue import in_language
from seesay_engine.facts.fact import Fact
from seesay_engine.models.loaded import Models
from seesay_engine.telling.sentences import tell

if TYPE_CHECKING:
    from seesay_engine.telling.interpreter import Interpreter, Wording

# English text skips the loading of the detector, unless it has a foreign letter or small word.
_MAYBE_FOREIGN = re.compile(
    r"[^\W\d\x00-\x7f]|\b(?:der|das|und|ist|nicht|ein|eine|mit|den|dem|zu|el|la|los|las|de|del|que"
    r"|una|por|para|le|les|des|du|est|une|et|il|di|che|het|een|niet|och|og|ve|bir|bu|yang|dan|ang"
    r"|nie|na|je|se)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Utterance:
    text: str
    language: str = "en"


class Narrator:
    """Keep one for as long as the language stays the same: it gives each notice only once.

    Each utterance names the language that it is really in, which is not always the listener's.
    An unknown language is a SeesayError. Where speech is the only output, `has_voice` says whether
    a language can be spoken; if not, the narrator says so and goes on in English. One that lasts
    for many answers `advises` on the pack that would translate foreign print.
    """

    def __init__(
        self,
        models: Models,
        language: str = "en",
        has_voice: Callable[[str], bool] | None = None,
        *,
        advises: bool = False,
    ) -> None:
        self._models, self._advises = models, advises
        self._notices: list[Utterance] = []
        self._heard_foreign = False
        self.language = language
        if language != "en":
            from seesay_engine.models.translation.languages import language_code

            self.language = language_code(language)
            if has_voice and not has_voice(self.language):
                self._give_up_language()

    def fact(self, fact: Fact, *, asked: bool = False) -> list[Utterance]:
        """What to say for one fact; some facts need no words."""
        if fact.on_request and not asked:
            return []
        if not fact.english:
            return self._writing(partial(tell, fact))
        if self.language == "en":
            return self.message(partial(tell, fact))
        return self._utterances(self._interpreter.caption(partial(tell, fact)))

    def message(self, word: Callable[[], str]) -> list[Utterance]:
        """What to say for a sentence of our own, or for an error's text."""
        if self.language != "en":
            return self._utterances(self._interpreter.message(word))
        with in_language("en"):
            return self._utterances([(word(), "en")])

    def text(self, text: str) -> list[Utterance]:
        """What to say for text in any language that is not our own wording, such as an answer."""
        return self._writing(lambda translate: translate(text))

    def _writing(self, say: "Wording") -> list[Utterance]:
        if self.language == "en" and not self._heard_foreign:
            with in_language("en"):
                text = say(str)
            if not _MAYBE_FOREIGN.search(text):
                return self._utterances([(text, "en")])
        parts = self._interpreter.writing(say)
        self._heard_foreign = self._interpreter.last_read != "en"
        return self._utterances(parts)

    @cached_property
    def _interpreter(self) -> "Interpreter":
        from seesay_engine.telling.interpreter import Interpreter

        return Interpreter(self._models, self.language, advises=self._advises)

    def _give_up_language(self) -> None:
        from seesay_engine.models.translation import wording as translation
        from seesay_engine.models.translation.languages import name_of
        from seesay_engine.telling.speech import wording as speech

        with in_language("en"):
            reason = speech.no_voice_for(name_of(self.language))
            self._notices = [Utterance(f"{reason} {translation.going_on_in_english()}")]
        self.language = "en"

    def _utterances(self, parts: Iterable[tuple[str, str]]) -> list[Utterance]:
        notices, self._notices = self._notices, []
        runs = groupby((part for part in parts if part[0]), key=lambda part: part[1])
        return notices + [
            Utterance(" ".join(text for text, _ in run), language) for language, run in runs
        ]
