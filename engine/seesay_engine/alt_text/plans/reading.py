"""Reads a plan as a spreadsheet program has saved it, and gives what was approved."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from seesay_engine.alt_text.findings import Failure, Finding, WriteTarget
from seesay_engine.alt_text.plans.code_page import decoded
from seesay_engine.alt_text.plans.rows import VERSION
from seesay_engine.alt_text.reports import FORMULA_SIGNS
from seesay_engine.alt_text.review import approved, draft_for, grouped
from seesay_engine.alt_text.wording import plans as words
from seesay_engine.alt_text.wording.audit import newer_format
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded.archive import Archive
from seesay_engine.pictures.embedded.listing import OLD_OFFICE

_MAX_BYTES = 300_000_000
_NEEDED = {"approved", "text", "id"}
# With what spreadsheets call TRUE and FALSE in other languages.
_YES = frozenset(
    "yes y x ok 1 ✓ ✔ approved true ja j oui sí si sim evet tak ano да 是 はい wahr vrai verdadero "
    "verdadeiro vero waar doğru prawda pravda sant sand sann tosi igaz истина".split()
)
_NO = frozenset(
    "no n skip 0 - false nein non não nee nej hayır nie ne нет 否 いいえ falsch faux falso onwaar "
    "yanlış fałsz nepravda falskt falsk usann epätosi hamis ложь".split()
)
_DECORATIVE = re.compile(r"d|d[eé][ck]orati\w+")
_ID = re.compile(r"v(\d{1,4})-([\da-f]{20}(?:-[\da-f]{8})?)")
# What is left of letters that a code page lacks, and of a text that was taken for a formula.
_SPOILT = re.compile(r"\ufffd|(?<!\S)\?\?|\?[A-Za-zÀ-ɏ]++(?![\w=])|^#[^\W\d_]+[?!]$|^Err:\d+$")


class Approval(NamedTuple):
    row: int
    key: str
    text: str
    decorative: bool


@dataclass
class Plan:
    name: str
    approvals: list[Approval] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    waiting: int = 0  # rows that were not approved
    is_unicode: bool = True
    version: int = VERSION

    def texts_for(
        self, findings: Iterable[Finding]
    ) -> tuple[dict[WriteTarget, str], list[Failure]]:
        """`findings` are those of the site as it is now."""
        groups, texts, failures = grouped(findings), dict[WriteTarget, str](), []
        for whole, alike in [*groups.items()] if self.version < VERSION else ():
            groups[whole[:20]] = (
                [*groups.get(whole[:20], []), *alike] if "-" in whole else groups[whole]
            )
        for row, key, text, decorative in self.approvals:
            try:
                if key not in groups:
                    raise SeesayError(words.changed_since())
                if not (self.is_unicode or decorative) and _lost_letters(
                    text, draft_for(groups[key][0])
                ):
                    raise SeesayError(words.spoilt())
                texts |= approved(groups[key], text, decorative=decorative)
            except SeesayError as error:
                failures.append(Failure(words.row(self.name, row), str(error)))
        return texts, failures


def _lost_letters(text: str, proposed: str) -> bool:
    """A code page makes a question mark of a letter that it lacks, or drops the letter's accent."""
    changed = [old for old, new in zip(proposed, text, strict=False) if old != new]
    flattened = len(text) == len(proposed) and not any(old.isascii() for old in changed)
    return text != proposed and ("?" in text or flattened)


def read_plan(path: Path) -> Plan:
    plan, seen = Plan(str(path)), dict[str, Approval]()
    try:
        tables, plan.is_unicode = _tables(path)
        rows = list(_rows(tables))
    except SeesayError as error:
        raise SeesayError(f"{path}: {error}") from error
    for number, cells in rows:
        try:
            approval = _approval(number, cells, plan.name)
            earlier = seen.setdefault(approval.key, approval) if approval else None
            if earlier and approval and earlier[1:] != approval[1:]:
                raise SeesayError(words.twice(earlier.row))
        except SeesayError as error:
            raise SeesayError(f"{words.row(plan.name, number)}: {error}") from error
        plan.waiting += not approval
        plan.version = 1 if cells.get("id", "").lower().startswith("v1-") else plan.version
        plan.sources += (one for one in cells.get("site", "").split("|") if one not in plan.sources)
    plan.approvals, plan.sources = [*seen.values()], [*filter(None, plan.sources)]
    return plan


def _approval(number: int, cells: dict[str, str], name: str) -> Approval | None:
    answer, text = cells.get("approved", "").lower().rstrip("."), cells.get("text", "")
    decorative = bool(_DECORATIVE.fullmatch(answer))
    if not answer or answer in _NO:
        return None
    if answer not in _YES and not decorative:
        raise SeesayError(words.unknown_answer(answer))
    if not (key := _ID.fullmatch(cells.get("id", "").lower())):
        raise SeesayError(words.no_id())
    if int(key[1]) > VERSION:
        raise SeesayError(newer_format(name))
    if _SPOILT.search(text) and not decorative:
        raise SeesayError(words.spoilt())
    text = text[1:] if text[:1] == "'" and text[1:].lstrip().startswith(FORMULA_SIGNS) else text
    return Approval(number, key[2], text, decorative or text.lower() == "decorative")


def _tables(path: Path) -> tuple[Iterator[Sequence[list[str]]], bool]:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise SeesayError(files.too_many_bytes(_MAX_BYTES))
        data = path.read_bytes()
    except OSError as error:
        raise SeesayError(unreadable(error)) from error
    if data.startswith(b"<!DOCTYPE html>"):
        raise SeesayError(words.is_the_page())
    if data.startswith((b"PK\3\4", OLD_OFFICE)):
        return _sheets(data), True
    text, is_unicode = decoded(data)
    return _ways_to_split(text), is_unicode


def _rows(tables: Iterable[Sequence[list[str]]]) -> Iterator[tuple[int, dict[str, str]]]:
    for table in tables:
        heading: list[str] = []
        for number, row in enumerate(table, 1):
            cells = [cell.strip() for cell in row]
            if _NEEDED.issubset(names := [cell.lower() for cell in cells]):
                heading = names
            elif heading and any(cells):
                yield number, dict(zip(heading, cells, strict=False))
        if heading:
            return
    raise SeesayError(words.not_a_plan())


def _sheets(data: bytes) -> Iterator[list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    if data.startswith(b"PK"):
        Archive(data)  # which limits what it may unpack to
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield [[*map(_typed, row)] for row in rows]
    except CalamineError as error:
        raise SeesayError(files.damaged()) from error


def _typed(value: object) -> str:
    """What was typed is lost once it has become a date or a fraction."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if isinstance(value, str | int) else "\ufffd"


def _ways_to_split(text: str) -> Iterator[Sequence[list[str]]]:
    for separator in ",;\t|":
        try:
            lines = io.StringIO(text, newline="")
            yield list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
