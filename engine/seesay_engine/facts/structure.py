"""What a page is made of besides paragraphs: headings, lists, tables, fields and tick boxes."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.pictures.picture import WHOLE, Place

UNREAD = "?"  # stands in a cell for ink that could not be read
# Whether each is ticked, and whether it is a radio button.
SIGNS = {"☐": (False, False), "☑": (True, False), "○": (False, True), "◉": (True, True)}
SIGNS |= {"☒": SIGNS["☑"], "□": SIGNS["☐"]}


@dataclass(frozen=True)
class Heading(Paragraph):
    level: int = 1

    def blocks(self) -> list[Block]:
        return [Block("heading", self.place, {"text": self.text})]


@dataclass(frozen=True)
class ListItem(Paragraph):
    """Its text starts with its bullet or number, where that was read."""


@dataclass(frozen=True)
class RunningHead(Paragraph):
    """A page's number, or a line that an earlier page has in the same margin."""

    on_request: ClassVar[bool] = True

    def blocks(self) -> list[Block]:
        return []


class Span(NamedTuple):
    """A cell that covers several, by its first row and column and how many it covers of each."""

    row: int
    column: int
    rows: int
    columns: int


@dataclass(frozen=True)
class Table(Fact):
    # All of one length. An empty cell is "", and so are those that a span covers after its first.
    rows: tuple[tuple[str, ...], ...]
    place: Place = WHOLE
    heading_rows: int = 1
    spans: tuple[Span, ...] = ()
    words_by_row: tuple[tuple[Word, ...], ...] = ()  # empty if it was not read from a page
    carried: tuple[str, ...] = ()  # the headings of its start, on the page before

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for row in self.words_by_row for word in row)

    @cached_property
    def headings(self) -> tuple[str, ...]:
        """What each column is called, with any heading that it shares with its neighbours."""
        above = range(self.heading_rows)
        return self.carried or tuple(
            " ".join(dict.fromkeys(filter(None, (self.cell(row, column) for row in above))))
            for column in range(len(self.rows[0]))
        )

    @cached_property
    def body(self) -> tuple[tuple[str, ...], ...]:
        """The rows under the headings. A cell that spans rows is in each of them."""
        return tuple(
            tuple(
                self.cell(row, column) if self.first(row, column)[1] == column else ""
                for column in range(len(self.rows[0]))
            )
            for row in range(self.heading_rows, len(self.rows))
        )

    @cached_property
    def has_row_names(self) -> bool:
        """Whether the first column says what each row is about."""
        names = [row[0] for row in self.body]
        return sum(any(map(str.isalpha, name)) for name in names) > len(names) / 2

    def cell(self, row: int, column: int) -> str:
        """The text that covers this position."""
        row, column = self.first(row, column)
        return self.rows[row][column]

    def first(self, row: int, column: int) -> tuple[int, int]:
        """Where the cell that covers this position starts."""
        return self._covered.get((row, column), (row, column))

    @cached_property
    def _covered(self) -> dict[tuple[int, int], tuple[int, int]]:
        return {
            (span.row + down, span.column + along): (span.row, span.column)
            for span in reversed(self.spans)
            for down in range(span.rows)
            for along in range(span.columns)
        }

    def parts(self) -> list["TablePart"]:
        """As it is heard: what it is, and then each row that is not empty."""
        filled = (number for number, row in enumerate(self.body) if any(row))
        return [TablePart(self, None), *(TablePart(self, number) for number in filled)]

    def blocks(self) -> list[Block]:
        return [Block("table", self.place, {"rows": [list(row) for row in self.rows]})]

    def plain_text(self) -> str:
        return "".join(CELL_BREAK.join(row).rstrip(CELL_BREAK) + "\n" for row in self.rows)


@dataclass(frozen=True)
class TablePart(Fact):
    table: Table
    row: int | None  # of its body, or None for its size and headings

    @property
    def words(self) -> tuple[Word, ...]:
        rows, above = self.table.words_by_row, self.table.heading_rows
        own = rows[:above] if self.row is None else rows[above + self.row :][:1]
        return tuple(word for row in own for word in row)


@dataclass(frozen=True)
class Field(Fact):
    """An answer on a form, with its label."""

    label: str  # without its colon
    value: str  # "" if it was left blank
    place: Place = WHOLE
    words: tuple[Word, ...] = ()
    printed: str = ""  # as it stands on the page, where it was read from there
    by_place: bool = False  # tied to its label only by where it stands

    def blocks(self) -> list[Block]:
        return [Block("field", self.place, {"label": self.label, "value": self.value})]

    def plain_text(self) -> str:
        return (self.printed or f"{self.label}: {self.value}".rstrip()) + "\n"


@dataclass(frozen=True)
class Pairing(Fact):
    """The hedge of a page's fields that were tied to their labels by place alone."""


@dataclass(frozen=True)
class Tick(Fact):
    """A tick box or a radio button, with its label."""

    label: str
    ticked: bool
    place: Place = WHOLE
    radio: bool = False
    words: tuple[Word, ...] = ()

    @property
    def sign(self) -> str:
        return "☑" if self.ticked else "☐"

    def blocks(self) -> list[Block]:
        return [Block("tick", self.place, {"label": self.label, "ticked": self.ticked})]

    def plain_text(self) -> str:
        return f"{self.sign} {self.label}\n"


@dataclass(frozen=True)
class Illustration(Fact):
    """A picture inside a page."""

    english: ClassVar[bool] = True

    text: str  # its description, or "" if it could not be made out
    place: Place = WHOLE
    hedged: bool = False

    def blocks(self) -> list[Block]:
        return [Block("picture", self.place, {"text": self.text, "hedged": self.hedged})]


@dataclass(frozen=True)
class Code(Fact):
    text: str  # with its line ends and indents
    place: Place = WHOLE

    def blocks(self) -> list[Block]:
        return [Block("code", self.place, {"text": self.text})]

    def plain_text(self) -> str:
        return self.text + "\n"


@dataclass(frozen=True)
class Formula(Fact):
    latex: str  # "" if it could not be read
    text: str  # in words
    place: Place = WHOLE

    def blocks(self) -> list[Block]:
        return [Block("formula", self.place, {"latex": self.latex, "text": self.text})]

    def plain_text(self) -> str:
        return self.text + "\n"
