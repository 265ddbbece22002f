"""Writes the tables of a reading as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.structure import Table

_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]")
_NUMBER = re.compile(r"-(\d[\d.,]*%?|\.\d+)?")
# A spreadsheet would drop the noughts of 007, round a card's number, and make dates and times.
_REWRITTEN = re.compile(
    r"""(?ix) 0\d+ | \d{12,} | \d+e[-+]?\d+ | \d+[ ]\d+/\d+
    | \d{1,4}(?:[-/]\d{1,4}){1,2} | \d{1,2}\.\d{1,2}\.\d{1,4} | \d+(?::\d+){1,2}(?:\.\d+)?"""
)


def as_csv(facts: Iterable[Fact | str]) -> bytes:
    """With an empty line between tables, and the mark by which Excel knows UTF-8."""
    tables = [fact for fact in facts if isinstance(fact, Table)]
    if not tables:
        # Translators: the user asked to save a result as a CSV file.
        raise SeesayError(_("No table was found, so there is no CSV to save. Save it as HTML."))
    text = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would start a cell inside one of ours.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for number, table in enumerate(tables):
        writer.writerows([[]] * bool(number) + [list(map(_as_text, row)) for row in table.rows])
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    formula = _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if formula or _REWRITTEN.fullmatch(cell) else cell
