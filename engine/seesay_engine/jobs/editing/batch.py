"""Reads a batch file: JSON Lines of {"picture": path, "caption": text}, or with "question"."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.editing import wording as editing
from seesay_engine.jobs.questions import wording as asking
from seesay_engine.pictures.files import read_bytes


@dataclass(frozen=True)
class Pairing:
    source: str
    picture: Path
    caption: str
    follows: bool = False  # it carries on the conversation of the line before


@dataclass(frozen=True)
class BadLine:
    source: str
    problem: str


def read_batch(path: Path, field: str = "caption") -> Iterator[Pairing | BadLine]:
    """A relative picture is looked for in the working folder, then beside the batch file."""
    words = editing if field == "caption" else asking
    try:
        data = read_bytes(path)
    except SeesayError as error:
        yield BadLine(str(path), str(error))
        return
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
    if b"\0" in data[:100]:
        yield BadLine(str(path), editing.not_utf8())
    elif not any(map(bytes.strip, lines)):
        yield BadLine(str(path), words.empty_batch())
    else:
        for number, line in enumerate(lines, 1):
            if line.strip():
                found = _parse(line, path, number, field)
                yield found or BadLine(f"{path}:{number}", words.bad_line())


def _parse(line: bytes, path: Path, number: int, field: str) -> Pairing | BadLine | None:
    try:
        fields = json.loads(
            line,
            object_pairs_hook=lambda pairs: {key.strip().lower(): value for key, value in pairs},
        )
    except UnicodeDecodeError:
        return BadLine(f"{path}:{number}", editing.not_utf8())
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"picture": str(name)} if name and "\0" not in name and type(fields.get(field)) is str:
            places = (Path(name), path.parent / name)
            # Unlike Path.exists, this does not raise on a name that is too long.
            picture = next(filter(os.path.exists, places), places[0])
            if type(follows := fields.get("follows") or False) is bool:
                return Pairing(name, picture, fields[field], follows)
    return None
