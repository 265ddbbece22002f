"""Saves an audit as a spreadsheet, as a web page with thumbnails, or as SARIF."""

import base64
import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path

from seesay_engine.alt_text.atomic_write import save
from seesay_engine.alt_text.findings import FIELDS, Audit, Finding, Located
from seesay_engine.alt_text.sarif import as_sarif
from seesay_engine.alt_text.wording import reports as words
from seesay_engine.catalogue import current_language
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable

FORMULA_SIGNS = tuple("=+-@＝＋－＠")
THUMBNAIL = (240, 180)
_STYLE = (
    "body{font:1rem/1.5 system-ui,sans-serif;max-width:50rem;margin:auto;padding:1rem;"
    "overflow-wrap:anywhere}dt{font-weight:bold}dd{white-space:pre-line}img{border:1px solid}"
    "textarea{width:100%;font:inherit}"
)
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_csv(audit: Audit) -> str:
    return csv_of([FIELDS, *(finding.fields().values() for finding in audit.findings)])


def csv_of(rows: Iterable[Iterable[object]]) -> str:
    # Without the mark, Excel takes UTF-8 for the local code page.
    sheet = io.StringIO("\ufeff")
    sheet.seek(1)
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return sheet.getvalue()


def _cell(value: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = "\n".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text


def page_start(title: str, generator: str, policy: str = "") -> list[str]:
    return [
        f'<!DOCTYPE html>\n<html lang="{current_language()}">\n<head>\n<meta charset="utf-8">',
        f'<meta name="generator" content="{generator}">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}{policy}">',
        '<meta name="viewport" content="width=device-width">',
        '<meta name="color-scheme" content="light dark">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<main>",
        f"<h1>{escape(title)}</h1>",
    ]


def as_html(audit: Audit) -> str:
    thumbnail = cache(thumbnail_uri)
    parts = [
        *page_start(words.title(), "Seesay"),
        *(f"<p>{escape(line)}</p>" for line in words.summary(audit)),
        *(f"<p>{escape(f'{failure.source}: {failure.error}')}</p>" for failure in audit.failures),
    ]
    for file, findings in groupby(audit.findings, lambda finding: finding.file):
        parts.append(f"<h2>{escape(file)}</h2>")
        for finding in findings:
            parts += _section(finding, thumbnail(finding.picture) if finding.picture else "")
    return "\n".join([*parts, "</main>\n</body>\n</html>\n"])


def _section(finding: Finding, thumbnail: str) -> Iterator[str]:
    yield f"<h3>{escape(words.heading(finding))}</h3>\n<dl>"
    for label, value in words.details(finding):
        yield f'<dt>{escape(label)}</dt><dd dir="auto">{escape(value)}</dd>'
    yield "</dl>"
    if thumbnail:
        yield f'<img src="{thumbnail}" alt="{escape(words.thumbnail(finding.line))}">'


def thumbnail_of(picture: Located) -> bytes:
    """A small JPEG, or nothing."""
    from seesay_engine.pictures.files import decode_picture

    try:
        image = decode_picture(picture.read()).preview.copy()
    except SeesayError:
        return b""
    image.thumbnail(THUMBNAIL)
    image.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def thumbnail_uri(picture: Located) -> str:
    small = thumbnail_of(picture)
    return f"data:image/jpeg;base64,{base64.b64encode(small).decode()}" if small else ""


FORMATS = {".csv": as_csv, ".html": as_html, ".sarif": as_sarif}
# How a report of ours starts, however a spreadsheet has saved it since.
_OURS = re.compile(
    rb"""(?:\xef\xbb\xbf)?"?file"?[,;\t]"?line"?[,;\t]"?src"?[,;\t]"?alt"?[,;\t]"?rule\b"""
    rb"""|<!DOCTYPE html>.*<meta name="generator" content="Seesay">"""
    rb"""|\{\s*"\$schema": "[^"]*sarif.*"name": "Seesay",""",
    re.DOTALL,
)


def refuse_to_replace_another_file(path: Path) -> None:
    """In `--report index.html about.html`, the first page would be lost."""
    try:
        with path.open("rb") as file:
            start = file.read(500)
    except FileNotFoundError:
        return
    except OSError as error:
        raise SeesayError(unwritable(str(path), error)) from error
    if start and not _OURS.match(start):
        raise SeesayError(words.not_a_report(str(path)))


def save_report(audit: Audit, path: Path) -> None:
    refuse_to_replace_another_file(path)
    save(path, FORMATS[path.suffix.lower()](audit).encode(errors="replace"))
