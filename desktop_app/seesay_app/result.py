"""The answer to one request, which grows as its parts arrive, and the reader's place in it."""

import re
import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import sentencex

from seesay_app.capture.shot import Shot
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart, Paragraph, Word
from seesay_engine.facts.structure import Code, Field, Formula, Illustration, Table, TablePart, Tick
from seesay_engine.telling.narration import Utterance

_REACH = 160  # letters: the most of our own wording that may come between two words
_STRUCTURED = (Paragraph, Table, Field, Tick, PageStart, Code, Formula, Illustration)
# A longer sentence is parted, at a comma if it has one, so that it fits the eight lines that the
# largest text leaves on a laptop.
_PART = re.compile(r"\S.{0,199}$|\S.{80,198}[,;:，](?=\s)|\S.{0,199}(?=\s)|\S{1,200}", re.DOTALL)


class Spot(NamedTuple):
    """A place in a result. It holds while earlier pages arrive, and when they are read anew."""

    page: int = 1
    line: int = 0  # counts the facts of the page, even those that are not told
    offset: int = 0


class Sentence(NamedTuple):
    start: Spot
    said: Utterance

    @property
    def end(self) -> Spot:
        return self.start._replace(offset=self.start.offset + len(self.said.text))


@dataclass(frozen=True)
class Line:
    utterances: tuple[Utterance, ...]
    words: tuple[Word, ...] = ()  # those of its words that were read from the picture
    fact: Fact | None = None  # that it tells
    start: Spot = field(default_factory=Spot)

    @cached_property
    def text(self) -> str:
        return " ".join(utterance.text for utterance in self.utterances)

    @property
    def table(self) -> TablePart | None:
        """The part of a table that it starts with. A chart's values are told in one piece."""
        fact = TablePart(self.fact, None) if isinstance(self.fact, Table) else self.fact
        return fact if isinstance(fact, TablePart) else None

    def at(self, offset: int) -> Spot:
        return self.start._replace(offset=offset)

    @cached_property
    def sentences(self) -> list[Sentence]:
        found, done = [], 0
        for utterance in self.utterances:
            for text in _sentences(utterance):
                start = self.text.index(text, done)
                found.append(Sentence(self.at(start), Utterance(text, utterance.language)))
                done = start + len(text)
        return found

    def places(self) -> Iterator[tuple[Word, int, int]]:
        """Where each of `words` starts and stops in the text, which has words of ours between."""
        text, end = self.text, 0
        for word in self.words:
            # A sign may have been put into words, and a label's colon dropped.
            core = word.text if word.text in text else word.text.strip("-−+:")
            whole = re.compile(rf"(?<![0-9A-Za-z])(?<!\d[.,]){re.escape(core)}(?![.,]?\d)")
            if core and (found := whole.search(text, end, end + _REACH + len(core))):
                yield word, found.start(), (end := found.end())


def _sentences(utterance: Utterance) -> Iterator[str]:
    """Only the ends are taken from the splitter, so nothing that it drops is lost."""
    text, start, end = utterance.text, 0, 0
    for piece in map(str.strip, sentencex.segment(utterance.language, text)):
        if (found := text.find(piece, end)) >= 0:
            end = found + len(piece)
            if any(map(str.isalpha, piece)):  # a list's number goes with its item
                yield from _PART.findall(text[start:end].strip())
                start = end
    yield from _PART.findall(text[start:].strip())


@dataclass(eq=False)
class Result:
    title: str = ""
    shot: Shot | None = None
    lines: list[Line] = field(default_factory=list)  # in the order of their starts
    unread: bool = False  # the picture has more text than was said
    recorded: bool = False  # it is in the history, or does not belong there
    reading: bool = False  # it is a text to move in, so the caret follows the speech
    document: bool = False  # it stays open while other results come and go
    pages: int = 1
    missing: set[int] = field(default_factory=set)  # pages that are still to be recognised
    page_shot: Callable[[int], Shot] | None = None  # slow, for a file's later pages
    in_shot: int | None = None  # how many of the lines, if later ones came from other shots
    spot: Spot = field(default_factory=Spot)
    bookmarks: list[Spot] = field(default_factory=list)
    talk: list["Result"] = field(default_factory=list)  # the answers about it, by their questions
    made: float = field(default_factory=time.monotonic)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def shot_of(self, page: int) -> Shot | None:
        return self.page_shot(page) if self.page_shot and page > 1 else self.shot

    def next_start(self) -> Spot:
        return Spot(self.pages, len(self.lines))

    def insert(self, line: Line) -> int:
        index = self._after(line.start)
        self.lines.insert(index, line)
        return index

    def index_at(self, spot: Spot) -> int:
        """Of the line that holds a spot, or else of the next, which may be past the last."""
        return bisect_left(self.lines, spot._replace(offset=0), key=lambda line: line.start)

    def line_at(self, spot: Spot) -> Line | None:
        return self.lines[min(self.index_at(spot), len(self.lines) - 1)] if self.lines else None

    def sentence_from(self, spot: Spot) -> Sentence | None:
        """The one that holds a spot, or the next. None at the end, and where a page is awaited."""
        for index in range(self.index_at(spot), len(self.lines)):
            line = self.lines[index]
            if not self.missing.isdisjoint(range(spot.page, line.start.page)):
                break
            for sentence in line.sentences:
                if sentence.end > spot:
                    return sentence
        return None

    def word_at(self, spot: Spot) -> Word | None:
        """The word of the picture that is at, or ends at, a spot."""
        places = line.places() if (line := self.line_at(spot)) else ()
        here = [word for word, start, stop in places if start <= spot.offset <= stop]
        return here[-1] if here else None

    def contents(self) -> list[Fact | str]:
        """What was read keeps its structure, and our own sentences stay in the user's language."""
        kept: list[Fact | str] = []
        for line in self.lines:
            if isinstance(line.fact, TablePart):
                kept += [line.fact.table] * (line.fact.row is None)
            else:
                kept.append(line.fact if isinstance(line.fact, _STRUCTURED) else line.text)
        return kept

    def _after(self, spot: Spot) -> int:
        return bisect_right(self.lines, spot, key=lambda line: line.start)


def lines_of(text: str, language: str) -> list[Line]:
    parts = filter(str.strip, text.splitlines())
    return [Line((Utterance(part, language),), start=Spot(1, n)) for n, part in enumerate(parts)]
