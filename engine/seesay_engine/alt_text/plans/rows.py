"""The rows of a plan: one for each picture and fault, however many pages show it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from seesay_engine.alt_text.findings import Finding, Located
from seesay_engine.alt_text.plans.code_page import HEADING
from seesay_engine.alt_text.review import draft_for, grouped
from seesay_engine.alt_text.wording import reports as words

# The headings stay in English, so that a plan can be applied in any language.
COLUMNS = (
    *("approved", "text", "picture", "present", "problem", "basis", "uses", "where"),
    *("certainty", "alternatives", "long description"),
    *("id", "site", HEADING),
)
VERSION = 2  # in 1, one row served every card that showed the picture
_MOST_PLACES = 5


class Row(NamedTuple):
    cells: dict[str, str]
    picture: Located | None
    may_be_decorative: bool


def rows_of(findings: Iterable[Finding], sources: Sequence[str]) -> Iterator[Row]:
    for key, alike in grouped(one for one in findings if one.place).items():
        first = alike[0]
        places = (f"{one.file}, {words.place(one)}" for one in alike[:_MOST_PLACES])
        cells = (
            *("", draft_for(first), first.src, first.alt or "", first.message),
            words.decorative_because(first)
            if first.suggestion == ""
            else words.basis(first) or words.reason(first),
            str(len(alike)),
            "; ".join(places) + " …" * (len(alike) > _MOST_PLACES),
            *(
                words.certainty(first),
                "\n".join(filter(None, first.alternatives)),
                first.long_description or "",
            ),
            # It starts with a letter, so that no spreadsheet makes a number of it.
            f"v{VERSION}-{key}",
            "|".join(sources),
            "",
        )
        yield Row(dict(zip(COLUMNS, cells, strict=True)), first.picture, not first.names_a_control)
