"""Saves a plan in the format that its name says."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from seesay_engine.alt_text.atomic_write import save
from seesay_engine.alt_text.findings import Finding
from seesay_engine.alt_text.plans.form import as_form
from seesay_engine.alt_text.plans.rows import COLUMNS, rows_of
from seesay_engine.alt_text.plans.workbook import as_workbook
from seesay_engine.alt_text.reports import csv_of
from seesay_engine.alt_text.wording import plans as words
from seesay_engine.errors import SeesayError

SUFFIXES = (".xlsx", ".csv", ".html")


def refuse_to_replace(path: Path) -> None:
    """Even an earlier plan may hold hours of work."""
    if path.is_dir() or (path.exists() and path.stat().st_size):
        raise SeesayError(words.exists(str(path)))


def save_plan(findings: Iterable[Finding], sources: Sequence[str], path: Path) -> int:
    """Returns the number of rows. With none, nothing is saved."""
    refuse_to_replace(path)
    if not (rows := list(rows_of(findings, sources))):
        return 0
    match path.suffix.lower():
        case ".xlsx":
            data = as_workbook(rows)
        case ".html":
            data = as_form(rows, f"{path.stem}.csv")
        case _:
            data = csv_of([COLUMNS, *(row.cells.values() for row in rows)]).encode(errors="replace")
    save(path, data)
    return len(rows)
