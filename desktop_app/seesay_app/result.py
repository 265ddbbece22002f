"""The answer to one request, which grows as its parts arrive."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from seesay_app.capture.shot import Shot
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import PageStart, Paragraph, Word
from seesay_engine.facts.structure import Field, Table, TablePart, Tick
from seesay_engine.telling.narration import Utterance

_REACH = 160  # letters: the most of our own wording that may come between two words
_STRUCTURED = (Paragraph, Table, Field, Tick, PageStart)


@dataclass(frozen=True)
class Line:
    utterances: tuple[Utterance, ...]
    words: tuple[Word, ...] = ()  # those of its words that were read from the picture
    fact: Fact | None = None  # that it tells

    @property
    def text(self) -> str:
        return " ".join(utterance.text for utterance in self.utterances)

    @property
    def table(self) -> TablePart | None:
        """The part of a table that it starts with. A chart's values are told in one piece."""
        fact = TablePart(self.fact, None) if isinstance(self.fact, Table) else self.fact
        return fact if isinstance(fact, TablePart) else None

    def places(self) -> Iterator[tuple[Word, int, int]]:
        """Where each of `words` starts and stops in the text, which has words of ours between."""
        text, end = self.text, 0
        for word in self.words:
            # A sign may have been put into words, and a label's colon dropped.
            core = word.text if word.text in text else word.text.strip("-−+:")
            whole = re.compile(rf"(?<![0-9A-Za-z])(?<!\d[.,]){re.escape(core)}(?![.,]?\d)")
            if core and (found := whole.search(text, end, end + _REACH + len(core))):
                yield word, found.start(), (end := found.end())


@dataclass
class Result:
    title: str = ""
    shot: Shot | None = None
    lines: list[Line] = field(default_factory=list)
    unread: bool = False  # the picture has more text than was said
    recorded: bool = False  # it is in the history, or does not belong there
    made: float = field(default_factory=time.monotonic)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def contents(self) -> list[Fact | str]:
        """What was read keeps its structure, and our own sentences stay in the user's language."""
        kept: list[Fact | str] = []
        for line in self.lines:
            if isinstance(line.fact, TablePart):
                kept += [line.fact.table] * (line.fact.row is None)
            else:
                kept.append(line.fact if isinstance(line.fact, _STRUCTURED) else line.text)
        return kept

    def word_at(self, position: int) -> Word | None:
        """The word of the picture that is at, or ends at, a position in `text`."""
        for line in self.lines:
            if 0 <= position <= len(line.text):
                here = [word for word, start, stop in line.places() if start <= position <= stop]
                return here[-1] if here else None
            position -= len(line.text) + 1
        return None
