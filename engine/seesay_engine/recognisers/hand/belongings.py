"""The things that the user has named, and the products that were looked up, kept privately."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.home import data_folder
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.encoder.picture_tower import Floats

FORMAT = 1
_TABLES = f"""
    CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, name TEXT NOT NULL, looked_up INT);
    CREATE TABLE IF NOT EXISTS views (name TEXT, encoder TEXT, vector BLOB, words TEXT, marks BLOB);
    PRAGMA user_version = {FORMAT};
"""


class View(NamedTuple):
    """What is kept of a picture, beside its marks. The picture itself is not."""

    number: int
    name: str
    vector: Floats
    words: list[str]


class Name(NamedTuple):
    text: str
    looked_up: bool  # rather than given by the user


class Belongings:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "remembered.sqlite"

    def names(self) -> list[str]:
        rows = self._rows("SELECT name FROM codes UNION SELECT name FROM views")
        return sorted((name for (name,) in rows), key=str.casefold)

    def name_of(self, code: str) -> Name | None:
        rows = self._rows("SELECT name, looked_up FROM codes WHERE code = ?", code)
        return Name(rows[0][0], bool(rows[0][1])) if rows else None

    def views(self) -> list[View]:
        query = "SELECT rowid, name, vector, words FROM views WHERE encoder = ?"
        return [
            View(number, name, np.frombuffer(vector, np.float32), words.split())
            for number, name, vector, words in self._rows(query, CHECKPOINT)
        ]

    def marks(self, view: int) -> bytes:
        return b"".join(
            row[0] for row in self._rows("SELECT marks FROM views WHERE rowid = ?", view)
        )

    def add(
        self, name: Name, codes: Iterable[str], views: Iterable[tuple[Floats, str, bytes]] = ()
    ) -> None:
        """More views add to those that a name has. A code has one name, the latest."""
        text = self._spelt(name.text) or name.text
        with self._open() as base:
            base.executescript(_TABLES)
            rows = [(code, text, name.looked_up) for code in codes]
            base.executemany("INSERT OR REPLACE INTO codes VALUES (?, ?, ?)", rows)
            seen = [(text, CHECKPOINT, vector.tobytes(), *rest) for vector, *rest in views]
            base.executemany("INSERT INTO views VALUES (?, ?, ?, ?, ?)", seen)

    def forget(self, name: str) -> None:
        if not (known := self._spelt(name)):
            # Translators: {name} is what the user called a thing.
            message = _("Nothing is remembered as {name}. List the things to hear their names.")
            raise SeesayError(message.format(name=name))
        with self._open() as base:
            base.execute("PRAGMA secure_delete = ON")
            base.execute("DELETE FROM codes WHERE name = ?", [known])
            base.execute("DELETE FROM views WHERE name = ?", [known])

    def _spelt(self, name: str) -> str | None:
        """As it was first written: nobody hears capitals."""
        wanted = " ".join(name.casefold().split())
        return next((each for each in self.names() if each.casefold() == wanted), None)

    def _rows(self, query: str, *values: str | int) -> list[sqlite3.Row]:
        if not self.path.exists():
            return []
        with self._open() as base:
            made = base.execute("PRAGMA user_version").fetchone()[0]
            return base.execute(query, values).fetchall() if made else []

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self.path.touch(0o600)
            with closing(sqlite3.connect(self.path)) as base, base:
                if base.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    # Translators: {path} is the file of things that the user has named.
                    message = _("{path} is from a newer Seesay. Update Seesay to use your things.")
                    raise SeesayError(message.format(path=self.path))
                yield base
        except (sqlite3.Error, OSError) as error:
            # Translators: {path} is a file, and {reason} is in English, such as "disk is full".
            message = _(
                "Your remembered things in {path} cannot be used: {reason}. Free some space, or "
                "move that file away to start again."
            )
            raise SeesayError(message.format(path=self.path, reason=error)) from error
