"""Asks the second look, in ever slower ways, and weighs each reply against the print."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.jobs.questions.confidence import Signals, confidence
from seesay_engine.jobs.questions.from_facts import frame_flaws, may_have_print
from seesay_engine.jobs.questions.printout import Finding, Pages, Printout, printout_of
from seesay_engine.jobs.questions.question import Question, content_of, words_in
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.caption.grammar import stem
from seesay_engine.recognisers.second_look import is_there, names_in
from seesay_engine.recognisers.things import known_words
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, looked_at

_LONGEST_ANSWER = 20  # tokens
_MOST_CHARACTERS_OF_A_FILE = 800  # three passages, since more only mislead it
_LEAST_CHANCE_OF_PRESENT = 0.25  # it overlooks far more than it invents
_LEAST_LABEL_MATCH = 0.3
_MOST_COUNTED = 8
_DRAWN = ("chart", "diagram", "plan", "map")
_NO_ANSWER = re.compile(
    r"unanswerable|unknown|unsure|unclear|not (sure|possible)|^(picture|image|photo|text)?$"
)


@dataclass(frozen=True)
class Guess:
    text: str
    finding: Finding | None
    signals: Signals

    @property
    def chance(self) -> float:
        return confidence(self.signals)


class Guesser:
    """For one question."""

    def __init__(self, scene: Scene, pages: Pages | None, question: Question, stop: Stop) -> None:
        self._scene, self._pages, self._question, self._stop = scene, pages, question, stop
        self._paged = bool(pages and scene.picture.more_pages)
        self._replies: list[Reply] = []
        self._printout: Printout | None = None

    def looks(self) -> Iterator[list[Guess]]:
        """After each look, the guesses so far that may be said. Stop when one is good enough."""
        scene, question, stop = self._scene, self._question, self._stop
        if not self._paged:
            self._ask()
            if kind_of(scene)[0] == "photo" and not self._needs_print(self._replies[0].text):
                yield self._guesses()
        if self._paged or may_have_print(scene, question):
            self._printout = printout_of(scene, stop, self._pages)
        if self._printout and self._paged:
            text = self._printout.text_for(question, stop, _MOST_CHARACTERS_OF_A_FILE)
            self._ask(text)
        elif self._printout and (text := self._printout.text_for(question, stop)):
            self._ask(text)
        yield self._guesses()

    def look_closer(self) -> list[Guess]:
        """By tiles, which take several times as long, and help only with print."""
        printout = self._printout
        wanted = kind_of(self._scene)[0] != "photo" or any(
            self._needs_print(reply.text) for reply in self._replies
        )
        if printout and printout.passages and wanted and not self._paged:
            self._ask(printout.text_for(self._question, self._stop), tiles=True)
        return self._guesses()

    def _ask(self, text: str = "", *, tiles: bool = False) -> None:
        question, crop = self._question, None
        if not self._paged and question.side:
            width, height = self._scene.picture.image.size
            part = max(1, width // 2)
            left = 0 if question.side == "left" else width - part
            crop, question = Box(left, 0, left + part, height), question.without_side
        reply = looked_at(self._scene).ask(
            question.text + BRIEFLY,
            self._stop,
            text=text,
            picture=not self._paged,
            tiles=tiles,
            crop=crop,
            longest=_LONGEST_ANSWER,
        )
        self._replies.append(reply)

    def _guesses(self) -> list[Guess]:
        said = [self._said(reply) for reply in self._replies]
        guesses = []
        for at, (text, chance) in enumerate(said):
            reply, others = self._replies[at], said[:at] + said[at + 1 :]
            verdict = text in ("yes", "no")
            if not reply.whole or _NO_ANSWER.search(text.lower()):
                continue
            finding = None if verdict else self._finding(text)
            if verdict == self._question.yes_or_no and (finding or self._may_say_unread(text)):
                same = [each for other, each in others if _agree(text, other)]
                different = [each for other, each in others if not _agree(text, other)]
                weakest = chance if verdict else min(reply.steps)
                signals = self._signals(text, finding, chance, weakest, same, different)
                guesses.append(Guess(text, finding, signals))
        return guesses

    def _said(self, reply: Reply) -> tuple[str, float]:
        if reply.text.lower() not in ("yes", "no"):
            return reply.text, reply.chance
        # Odds of one to three are the turning point for whether a thing is there.
        least = _LEAST_CHANCE_OF_PRESENT if self._question.asks_if_there else 0.5
        yes = reply.assent * (1 - least)
        yes /= yes + (1 - reply.assent) * least
        return ("yes", yes) if yes > 0.5 else ("no", 1 - yes)

    def _finding(self, text: str) -> Finding | None:
        """Not where an ordinary word or a small number is in the print only by chance."""
        finding = self._printout.find(text, self._question, self._stop) if self._printout else None
        if not finding or finding.label_match > _LEAST_LABEL_MATCH or self._paged:
            return finding
        if self._question.counts and text.isdecimal() and int(text) <= _MOST_COUNTED:
            return None
        chance_find = kind_of(self._scene)[0] == "photo" and " " not in text
        return None if chance_find and not self._needs_print(text) else finding

    def _needs_print(self, text: str) -> bool:
        """Whether only print could show it to be true."""
        figure = re.search(r"\d", text) and not (self._question.counts and len(text) == 1)
        named = names_in(self._scene.models, words_in(text))
        return bool(self._question.needs_reading or figure or named)

    def _may_say_unread(self, text: str) -> bool:
        """A thing, a place or a character may be known by its looks. A person or a pill may not."""
        question = self._question
        if self._paged:
            return False
        if question.needs_reading or (re.search(r"\d", text) and not question.counts):
            return False
        models = self._scene.models
        if names_in(models, words_in(text)) and self._sees("person"):
            return False
        rare = content_of(text) - known_words(models).entries.keys() - {"yes", "no"}
        return not (rare and question.identifies and self._sees("medicine"))

    def _sees(self, thing: str) -> bool:
        return (is_there(self._scene, thing, self._stop) or 0.0) > _LEAST_CHANCE_OF_PRESENT

    def _signals(
        self,
        text: str,
        finding: Finding | None,
        chance: float,
        weakest: float,
        same: list[float],
        different: list[float],
    ) -> Signals:
        scene, question = self._scene, self._question
        odds = math.log((chance + 0.005) / (1.005 - chance))
        genre = None if self._paged else genre_of(scene)
        own, asked = (set(map(stem, content_of(each))) for each in (text, question.text))
        counted = not finding and question.counts and text.isdecimal()
        ranked = finding.odds if finding and self._paged else None
        return Signals(
            odds=odds,
            weakest=weakest,
            agreed=bool(same) and not question.yes_or_no,
            opposed=max(different, default=0.0),
            printed=bool(finding),
            printed_odds=odds * bool(finding),
            label_match=finding.label_match if finding else 0.0,
            doubted=bool(finding and finding.doubted),
            echo=bool(own) and own <= asked and " or " not in question.plain,
            yes_or_no=question.yes_or_no,
            counted=min(1.0, int(text) / _MOST_COUNTED) if counted else 0.0,
            photo=kind_of(scene)[0] == "photo" and not (self._paged or frame_flaws(scene)),
            drawn=bool(genre and genre.group in _DRAWN),
            ranked=0.0 if ranked is None else 1 / (1 + math.exp(-ranked / 2)),
            paged=self._paged,
            presence=question.asks_if_there,
            present=question.asks_if_there and text == "yes",
        )


def _agree(one: str, other: str) -> bool:
    """Also where one says a little more: "100 mg" and "100mg tablets"."""
    first, second = sorted(
        (re.findall(r"[\d.]+|[^\W\d]+", x.lower()) for x in (one, other)), key=len
    )
    return bool(first) and set(first) <= set(second) and 2 * len(first) >= len(second)
