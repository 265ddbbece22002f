"""Quotes a page: a value with the words that are printed with it, and a line with its run-on."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from statistics import median
from typing import Generic, TypeVar

from seesay_engine.facts.amounts import CURRENCY, Amount, amounts_in
from seesay_engine.facts.dates import Date
from seesay_engine.facts.paper import Quote
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import MainText, Paragraph, Word
from seesay_engine.pictures.picture import Place, around
from seesay_engine.pictures.rects import bounds
from seesay_engine.reading.labelled import labelled_in
from seesay_engine.reading.rows import Cell, Row, neighbour

Value = TypeVar("Value", Amount, Date)

_LEAST_CONFIDENCE = 0.9  # below it, one line in several of a till's receipt has a wrong letter
MOST_LABEL_WORDS = 7  # "Amount due if paid after 3 May"; more make a sentence
_MOST_LABEL_GAP = 2.5  # in line heights; words further left are another column
WORD = re.compile(r"[^\W\d]{3}|[\u3040-\u9fff\uac00-\ud7af]")
# A till's wide full stop passes for a gap.
_SPLIT_CENTS = re.compile(r".?\d(?:[.,] | [.,])\d\d(?![\d/.,-])")
_SENTENCE_END = re.compile(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])")
_FIGURE_IN_A_WORD = re.compile(r"(?<=[a-z])[01](?=[a-z])")  # as in "Sa1do"
_PRICED = re.compile(r"\t|\d[.,]\d\d\W*\w{0,3}$")
_LEADS_ON = re.compile(
    r"(?:[,&]|[a-z]-|\b(?:not?|never|n.t|an?|the|and|or|for|with|every|to|in|on|of|as|at|by|be|is|if|than"
    r"|your|will|until|before|nicht|keine?|und|bis|pas|ne|de|du|le|et|non|niet|geen|nao|inte))$"
)


def plain(text: str) -> str:
    """In lower case with no accents, letter for letter, for matching."""
    bare = "".join(unicodedata.normalize("NFKD", x.lower())[0] for x in text).replace("ı", "i")
    return _FIGURE_IN_A_WORD.sub(lambda found: "ol"[int(found[0])], bare)


def terms(*alternatives: str) -> re.Pattern[str]:
    """Whole words or phrases, to match `plain` text. OCR may drop a space, or see a mark in one."""
    pattern = "|".join(alternatives).replace(" ", r"[\s.'’-]{0,2}")
    unaccented = "".join(x if x.isascii() else plain(x) for x in pattern)
    return re.compile(rf"(?<![a-z])(?:{unaccented})(?![a-z])")


class Span:
    """Cells as one text, less what is struck out. A tab keeps two cells' figures apart."""

    def __init__(self, cells: Sequence[Cell], row: int, size: tuple[int, int]) -> None:
        self.cells, self.row, self._size = cells, row, size
        self.upright = bounds([cell.upright for cell in cells])
        self.height = max(cells, key=lambda cell: cell.upright.width).line_height
        self.text = ""
        self._starts: list[tuple[int, Word, Cell, float]] = []
        for cell in cells:
            for line in cell.lines:
                for word in (word for word in line.words if not word.struck):
                    seam = f"{self.text[-2:]} {word.text}"
                    if self.text and not _SPLIT_CENTS.match(seam):
                        apart = cell is not self._starts[-1][2] and re.match(
                            r".?\d \d|.. [-−]", seam
                        )
                        self.text += "\t" if apart else " "
                    self._starts.append((len(self.text), word, cell, line.confidence))
                    self.text += word.text
        self.plain = plain(self.text)
        # A line's height alone varies with its descenders, and capitals are wider by a fifth.
        strips = [line.strip for cell in cells for line in cell.lines]
        pitch = (
            sum(x.length for x in strips)
            / (len(self.text) + 1)
            / (1.2 if self.text.isupper() else 1)
        )
        self.type_size = math.sqrt(pitch * max(strips, key=lambda x: x.length).height)
        self.words = tuple(word for _, word, _, _ in self._starts)

    @property
    def leads_on(self) -> bool:
        """Whether its last word cannot end a sentence."""
        return bool(_LEADS_ON.search(self.plain))

    @property
    def is_prose(self) -> bool:
        worded = sum(word.text.strip(".,;!()").isalpha() for word in self.words)
        ended = self.text.endswith((".", "!", "。")) and worded > 2
        return worded > 0.6 * len(self.words) and (ended or worded > MOST_LABEL_WORDS)

    def quote(self, start: int = 0, end: int | None = None) -> Quote:
        end = len(self.text) if end is None else end
        found = [each for each in self._starts if start - len(each[1].text) < each[0] < end]
        doubt = any(word.unsure or chance < _LEAST_CONFIDENCE for _, word, _, chance in found)
        place = Place.of(around(word.box for _, word, _, _ in found), self._size)
        return Quote(" ".join(self.text[start:end].split()), doubt, place)

    def paragraph(self) -> Paragraph:
        box, least = around(word.box for word in self.words), min(x[3] for x in self._starts)
        return Paragraph(self.text, box, self.words, least, self.height, place=self.quote().place)

    def cell_at(self, position: int) -> tuple[Cell, int]:
        """With the place in the text at which it starts."""
        cell = next(cell for at, word, cell, _ in self._starts if position < at + len(word.text))
        return cell, next(at for at, _, other, _ in self._starts if other is cell)


@dataclass(frozen=True)
class Found(Generic[Value]):
    value: Value
    row: Span
    cell: Span
    quote: Quote  # with the label beside it, and the sentence that it is in
    heading: str  # the label above it
    lead: str  # its label, as `plain` text

    def under_heading(self) -> "Found[Value]":
        return replace(
            self, quote=replace(self.quote, label=self.heading), lead=plain(self.heading)
        )


class Print:
    """A page's rows and cells as spans, from the top."""

    def __init__(self, rows: Sequence[Row], size: tuple[int, int]) -> None:
        self._rows = [row for row in rows if not all(word.struck for word in row.words)]
        self._size = size
        self._spans = {
            cell: Span([cell], index, size)
            for index, row in enumerate(self._rows)
            for cell in row.cells
            if not all(word.struck for word in cell.words)
        }
        self.rows = [Span(row.cells, index, size) for index, row in enumerate(self._rows)]
        self.cells = list(self._spans.values())
        self.text = "\n".join(row.text for row in self.rows)
        self.plain = plain(self.text)
        self._usual = median([x.type_size for x in self.cells if WORD.search(x.text)] or [1]) or 1
        pairs = labelled_in(self._rows)
        self._headings = {x.value_words[0]: x.label for x in pairs if x.side == "above"}

    def size_of(self, cell: Span) -> float:
        """Of its type, where that of most of the page is 1."""
        return cell.type_size / self._usual

    def next_to(self, cell: Span, step: int) -> Span | None:
        """The cell just above (-1) or below (1)."""
        other = neighbour(self._rows, cell.row, cell.cells[0], step)
        return self._spans.get(other) if other else None

    def column(self, cell: Span, step: int = 1) -> Iterator[Span]:
        while other := self.next_to(cell, step):
            yield (cell := other)

    def together(self, spans: Sequence[Span]) -> Span:
        return Span([cell for span in spans for cell in span.cells], spans[0].row, self._size)

    def writing(self, spans: Sequence[Span], *, more: bool = False) -> Writing:
        """These, as the picture's main words."""
        text = "\n".join(span.text.replace("\t", ", ") for span in spans)
        more |= sum(len(x.words) for x in spans) < sum(len(row.words) for row in self.rows)
        return Writing(MainText(tuple(span.paragraph() for span in spans), more), text, text)

    def run_on(self, cell: Span) -> list[Span]:
        """The cell, among those above and below that its sentence runs over."""
        found = [cell]
        while (above := self.next_to(found[0], -1)) and self._continues(above, found[0]):
            found.insert(0, above)
        while (below := self.next_to(found[-1], 1)) and self._continues(found[-1], below):
            found.append(below)
        return found

    def _continues(self, above: Span, below: Span) -> bool:
        priced = all(_PRICED.search(self.rows[each.row].text) for each in (above, below))
        # A label that has its figure beside it takes no other from the next line.
        priced |= len(self.rows[above.row].cells) > 1 and all(
            amounts_in(self.rows[each.row].text) for each in (above, below)
        )
        apart = re.search(r"@|www|http", above.plain + below.plain) or re.match(
            r"[^:]{,20}:", below.text
        )
        if above.text.endswith(tuple(".!?:*")) or priced or apart:
            return False
        if below.text[0].islower() or (above.leads_on and above.text[-1] != ","):
            return True
        # A sentence that has begun goes on as far as its full stop.
        begun = (
            re.match(r"[^\W\d].* [^\W\d]", above.text)
            and not above.text.istitle()
            and ":" not in above.text
        )
        rest = takewhile(self._is_loose, [above, below, *islice(self.column(below), 3)])
        if (
            begun
            and any(each.text.endswith((".", "!")) for each in rest)
            and self.size_of(above) < 1.15
        ):
            return True
        return above.is_prose and above.upright.width > 0.9 * below.upright.width

    def _is_loose(self, cell: Span) -> bool:
        row = self.rows[cell.row]
        return len(row.cells) == 1 and not (_PRICED.search(row.text) and row.text[-1] != ".")

    def values(self, parse: Callable[[str], Sequence[Value]]) -> Iterator[Found[Value]]:
        """Each amount or date that `parse` finds, with what is printed before and after it."""
        for row in self.rows:
            found = parse(row.text)
            for at, value in enumerate(found):
                start = found[at - 1].end if at else 0
                end = found[at + 1].start if at + 1 < len(found) else None
                yield self._found(row, value, start, end)

    def _found(self, row: Span, value: Value, start: int, end: int | None) -> Found[Value]:
        own = self._spans[row.cell_at(value.start)[0]]
        # Words up to another value are that one's label, unless they are as short as "CR".
        after = row.text[value.end : end].strip()
        after = after if end is None or len(after) < 3 else ""
        within = row.cell_at(value.end - 1)[1] + len(
            self._spans[row.cell_at(value.end - 1)[0]].text
        )
        if re.search(r"\d", row.text[within:end]):
            after = row.text[value.end : within].strip() if after else ""  # another column follows
        pieces = self._label_of(row, start, value.start)
        named: Span = pieces[-1][0] if pieces else own
        # A unit may stand alone between a label and its figure.
        named = next((x for x, text in pieces[::-1] if re.search(r"[^\W\d]{4}", text)), named)
        lines = self.run_on(named)
        at = lines.index(named)
        before, later = [x.text for x in lines[:at]], [x.text for x in lines[at + 1 :]]
        label = before + [text for _, text in pieces] + later * (named is not own)
        after = " ".join([after] + later * (named is own)).strip()
        whole = self.together(lines)
        sentence = whole.quote().value if named is own and whole.is_prose else ""
        text = re.sub(r"^(?:\d+ )+", "", " ".join(" ".join(label).replace(":", " ").split()))
        text = _SENTENCE_END.split(text)[-1] if sentence else text
        quote = row.quote(value.start, value.end)
        quote = replace(quote, label=text.strip(" *#=._,;("), after=after, sentence=sentence)
        heading = self._headings.get(own.words[0], "")
        if (
            len(row.cells) == 1
            and (above := self.next_to(own, -1))
            and not re.search(r"\d", above.text)
        ):
            heading = above.text.replace(":", "")
        return Found(value, row, own, quote, heading, plain(quote.label))

    def _label_of(self, row: Span, start: int, end: int) -> list[tuple[Span, str]]:
        """The nearest words before a value, cell by cell, less any figures in between."""
        found: list[tuple[Span, str]] = []
        while text := row.text[start:end].rstrip():
            cell, begin = row.cell_at(start + len(text) - 1)
            end, span = max(start, begin), self._spans[cell]
            text = text[end - start :]
            if any(
                WORD.search(each) and not re.fullmatch(CURRENCY, each.strip(" :()"))
                for _, each in found
            ):
                gap = found[0][0].upright.left - span.upright.right
                if gap > _MOST_LABEL_GAP * span.height or re.search(r"\d", text):
                    break
            if re.search(r"[^\W\d]{2}|[^\x00-\xff]|[£$]$", text):
                found.insert(0, (span, text))
        return found
