"""What the user may do with a code: copy it, hear all of it, or have its product looked up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.capture.clipboard import copy_text
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant, hand
from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.hand.belongings import Belongings, Name
from seesay_engine.recognisers.hand.codes import Code, codes_in
from seesay_engine.telling.sentences.codes import named, spelt_out

if TYPE_CHECKING:
    from seesay_engine.jobs.products import Products


@dataclass(eq=False)
class Codes:
    models: Models
    answers: Answers
    preferences: Preferences

    def __post_init__(self) -> None:
        self._products: Products | None = None
        self.answers.on_fact.append(self._look_up)

    def actions(self) -> Handlers:
        return {
            "copy-code": partial(self._with_codes, self._copy),
            "say-code": partial(self._with_codes, self._say),
        }

    def _with_codes(self, use: Callable[[list[Code]], None]) -> None:
        shot = self.answers.present_shot()

        def work(job: Job) -> None:
            if not (codes := codes_in(shot.scene(self.models))):
                raise SeesayError(hand.no_code())
            job.post(partial(use, codes))

        self.answers.start(work, cues=False)

    def _copy(self, codes: list[Code]) -> None:
        texts = (code.meaning.password or code.symbol.text for code in codes)
        copy_text("\n".join(texts))
        password = all(code.meaning.password for code in codes)
        self.answers.announcer.tell(hand.password_copied if password else assistant.copied)

    def _say(self, codes: list[Code]) -> None:
        """No part of the result, so a password reaches no history."""
        self.answers.announcer.tell(lambda: " ".join(map(spelt_out, codes)))

    def _look_up(self, fact: Fact) -> None:
        answers, settings, result = self.answers, self.preferences.settings, self.answers.result
        if not (settings.look_up_products and isinstance(fact, Code) and fact.symbol.sure):
            return
        if fact.name or not fact.meaning.product or fact.meaning.use == "book":
            return
        from seesay_engine.jobs.products import Products

        def found(name: Name | None) -> None:
            # Later, it would pass for the name of the next thing.
            if answers.result is result:
                answers.announcer.tell(partial(named, name) if name else hand.unknown_product)

        products = self._products = self._products or Products(Belongings())
        ask = partial(products.look_up, fact.meaning.product, settings.language)
        answers.lanes.background(ask, found, answers.fail)
