"""Saves an audit as a spreadsheet, or as a web page with thumbnails."""

import base64
import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path

from seesay_engine.catalogue import current_language
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable
from seesay_engine.jobs.alt_text.findings import FIELDS, Audit, Finding, Located
from seesay_engine.jobs.alt_text.wording import reports as words

_THUMBNAIL = (240, 180)
_STYLE = (
    "body{font:1rem/1.5 system-ui,sans-serif;max-width:50rem;margin:auto;padding:1rem;"
    "overflow-wrap:anywhere}dt{font-weight:bold}img{border:1px solid}"
)
_GENERATOR = '<meta name="generator" content="Seesay">'
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_csv(audit: Audit) -> str:
    # Without the mark, Excel takes UTF-8 for the local code page.
    sheet = io.StringIO("\ufeff")
    sheet.seek(1)
    rows = (map(_cell, finding.fields().values()) for finding in audit.findings)
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows([FIELDS, *rows])
    return sheet.getvalue()


def _cell(value: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def as_html(audit: Audit) -> str:
    title, thumbnail = escape(words.title()), cache(_thumbnail)
    parts = [
        f'<!DOCTYPE html>\n<html lang="{current_language()}">\n<head>\n<meta charset="utf-8">',
        _GENERATOR,
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width">',
        '<meta name="color-scheme" content="light dark">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>",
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


def _thumbnail(picture: Located) -> str:
    from seesay_engine.pictures.files import decode_picture

    try:
        image = decode_picture(picture.read()).preview.copy()
    except SeesayError:
        return ""
    image.thumbnail(_THUMBNAIL)
    image.save(file := io.BytesIO(), "JPEG")
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


FORMATS = {".csv": as_csv, ".html": as_html}


def refuse_to_replace_a_page(path: Path) -> None:
    """In `--report index.html about.html`, the first page would be lost."""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(500)
        if start and path.suffix.lower() == ".html" and _GENERATOR.encode() not in start:
            raise SeesayError(words.not_a_report(str(path)))


def save_report(audit: Audit, path: Path) -> None:
    text = FORMATS[path.suffix.lower()](audit)
    try:
        path.write_bytes(text.encode(errors="replace"))
    except OSError as error:
        raise SeesayError(unwritable(str(path), error)) from error
