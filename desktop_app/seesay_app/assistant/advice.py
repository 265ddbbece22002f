"""Advice that is no part of an answer. Each piece is given once while the app runs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from seesay_app.assistant.answers import Answers
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.wording import assistant as words
from seesay_engine.facts.fact import Fact


@dataclass(eq=False)
class Advice:
    answers: Answers
    hotkeys: Hotkeys

    def __post_init__(self) -> None:
        self._due: dict[str, Callable[[], str]] = {}
        self._given: set[str] = set()
        self.answers.on_fact.append(self._notice)
        self.answers.on_halt.append(self._due.clear)
        self.answers.player.on_end.append(lambda _result: self._give())
        self.answers.on_end.append(self._give)

    def _notice(self, fact: Fact) -> None:
        if fact.more_to_read:
            self._due["read"] = partial(words.how_to_read, self.hotkeys.spelled("read"))
        if "unknown-script" in fact.warnings():
            self._due["script"] = words.how_to_add_script

    def _give(self) -> None:
        """After the whole answer, so that it delays none of it."""
        if not (self.answers.working or self.answers.player.playing):
            for name in sorted(self._due.keys() - self._given):
                self._given.add(name)
                self.answers.announcer.tell(self._due[name])
