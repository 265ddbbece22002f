"""Keeps what documents held before a change, so that it can be put back."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from seesay_engine.alt_text.atomic_write import remove_drafts, swap
from seesay_engine.alt_text.findings import AlteredError, Failure, GoneError, Remote
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.home import data_folder

_FORMAT = 1
_FILE = "alt-undo.sqlite"
_KEPT = 20  # versions of each file
_WAIT_SECONDS = 60
_TABLES = """
CREATE TABLE IF NOT EXISTS files (run, path, before, after, PRIMARY KEY (path, run));
CREATE TABLE IF NOT EXISTS reported (run, path, PRIMARY KEY (path, run));
CREATE TABLE IF NOT EXISTS decorative (run, path, source);
"""

# Gives the document that a name in the journal stands for, if it is one of those to restore.
Finder = Callable[[str], Path | Remote | None]


@dataclass
class Outcome:
    changed: list[Path | Remote] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)


class Journal:
    """One run of changes, which `undo` takes back together."""

    def __init__(self, rows: sqlite3.Connection) -> None:
        self._rows = rows
        self._run = rows.execute("SELECT coalesce(max(run), 0) + 1 FROM files").fetchone()[0]
        # The run before may have been killed.
        for (name,) in rows.execute("SELECT path FROM files WHERE run = ?", [self._run - 1]):
            remove_drafts(Path(os.fsdecode(name)))

    def replace(
        self, path: Path | Remote, before: bytes, after: bytes, decorative: Collection[str] = ()
    ) -> None:
        """`decorative` names pictures that the document has no way to mark as such."""
        # Recorded first, so that no kill can leave a change that cannot be undone.
        name = os.fsencode(str(path))
        row = (self._run, name, zlib.compress(before), hashlib.sha256(after).digest())
        self._rows.execute("INSERT INTO files VALUES (?, ?, ?, ?)", row)
        try:
            stored = _swap(path, before, after) if after != before else after
        except AlteredError as error:
            self._note_stored(name, error.stored)
            raise
        except SeesayError:
            if isinstance(path, Path):  # a server may have made the change, and failed to say so
                self._forget(self._run, name)
            raise
        if stored != after:
            self._note_stored(name, stored)
        marks = [(self._run, name, source) for source in decorative]
        self._rows.executemany("INSERT INTO decorative VALUES (?, ?, ?)", marks)
        self._rows.execute(
            "DELETE FROM files WHERE path = ?1 AND run NOT IN "
            "(SELECT run FROM files WHERE path = ?1 ORDER BY run DESC LIMIT ?2)",
            (name, _KEPT),
        )

    def _note_stored(self, name: bytes, stored: bytes) -> None:
        update = "UPDATE files SET after = ? WHERE run = ? AND path = ?"
        self._rows.execute(update, (hashlib.sha256(stored).digest(), self._run, name))

    def decorative(self) -> dict[str, frozenset[str]]:
        """For each document, the pictures that only this record knows to be so."""
        found: dict[str, frozenset[str]] = {}
        for name, source in self._rows.execute("SELECT path, source FROM decorative"):
            found[os.fsdecode(name)] = found.get(os.fsdecode(name), frozenset()) | {source}
        return found

    def take_back(self, find: Finder) -> Outcome:
        """A file that was edited or deleted is reported once. After that it holds nothing up."""
        outcome, latest = Outcome(), None
        rows = self._rows.execute("SELECT run, path FROM files ORDER BY run DESC, path").fetchall()
        for run, name in rows:
            if not (path := find(os.fsdecode(name))):
                continue
            if run != latest and (outcome.changed or outcome.failures):
                break
            latest = run
            try:
                outcome.changed += [path] if self._restore(run, name, path) else []
            except SeesayError as error:
                note = "INSERT OR IGNORE INTO reported VALUES (?, ?)"
                lasting = isinstance(error, _MovedOnError)
                if not lasting or self._rows.execute(note, (run, name)).rowcount:
                    outcome.failures.append(Failure(str(path), str(error)))
        return outcome

    def _restore(self, run: int, name: bytes, path: Path | Remote) -> bool:
        query = "SELECT before, after FROM files WHERE run = ? AND path = ?"
        packed, digest = self._rows.execute(query, (run, name)).fetchone()
        before, now = zlib.decompress(packed), _read(path)
        if now != before:
            if hashlib.sha256(now).digest() != digest:
                raise _MovedOnError(words.changed_since_fix())
            _swap(path, now, before)
        marks = self._rows.execute("DELETE FROM decorative WHERE run = ? AND path = ?", (run, name))
        self._forget(run, name)
        return now != before or marks.rowcount > 0

    def _forget(self, run: int, name: bytes) -> None:
        for table in ("files", "reported"):
            self._rows.execute(f"DELETE FROM {table} WHERE run = ? AND path = ?", (run, name))


class _MovedOnError(SeesayError):
    """Trying again will not help."""


def _read(path: Path | Remote) -> bytes:
    try:
        if not isinstance(path, Path):
            return path.load().data
        remove_drafts(path)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, GoneError) as error:
        raise _MovedOnError(words.deleted_since_fix()) from error
    except OSError as error:
        raise SeesayError(unreadable(error)) from error


def _swap(path: Path | Remote, expected: bytes, data: bytes) -> bytes:
    if not isinstance(path, Path):
        return path.swap(expected, data)
    swap(path, expected, data)
    return data


@contextmanager
def open_journal() -> Iterator[Journal]:
    file = data_folder() / _FILE
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(file.with_suffix(".lock"), timeout=_WAIT_SECONDS),
            closing(sqlite3.connect(file, isolation_level=None)) as rows,
        ):
            if rows.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise SeesayError(words.newer_format(str(file)))
            rows.executescript(f"PRAGMA user_version = {_FORMAT}; {_TABLES}")
            yield Journal(rows)
    except (OSError, Timeout, sqlite3.Error, zlib.error) as error:
        raise SeesayError(words.no_journal(str(file), str(error))) from error


def remembered_as_decorative() -> dict[str, frozenset[str]]:
    if not (data_folder() / _FILE).exists():
        return {}
    with open_journal() as journal:
        return journal.decorative()


def undo(path: Path) -> Outcome:
    """Take back the latest fix to the file or folder `path`. Files edited since are left alone."""
    within = path.resolve()
    return undo_among(
        lambda name: Path(name) if Path(name).is_relative_to(within) else None, str(path)
    )


def undo_among(find: Finder, place: str) -> Outcome:
    with open_journal() as journal:
        outcome = journal.take_back(find)
    if not outcome.changed and not outcome.failures:
        raise SeesayError(words.nothing_to_undo(place))
    return outcome
