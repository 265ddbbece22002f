"""Replaces files whole, and keeps what they held so that it can be put back."""

import hashlib
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.home import data_folder
from seesay_engine.jobs.alt_text.findings import Failure
from seesay_engine.jobs.alt_text.wording import audit as words

_FORMAT = 1
_KEPT = 20  # versions of each file
_WAIT_SECONDS = 60


@dataclass
class Outcome:
    changed: list[Path] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)


class Journal:
    """One run of changes, which `undo` takes back together."""

    def __init__(self, rows: sqlite3.Connection) -> None:
        self._rows = rows
        self._run = rows.execute("SELECT coalesce(max(run), 0) + 1 FROM files").fetchone()[0]

    def replace(self, path: Path, before: bytes, after: bytes) -> None:
        # Recorded first, so that no kill can leave a change that cannot be undone.
        name = os.fsencode(path)
        row = (self._run, name, zlib.compress(before), hashlib.sha256(after).digest())
        self._rows.execute("INSERT INTO files VALUES (?, ?, ?, ?)", row)
        try:
            _swap(path, before, after)
        except SeesayError:
            self._forget(self._run, name)
            raise
        self._rows.execute(
            "DELETE FROM files WHERE path = ?1 AND run NOT IN "
            "(SELECT run FROM files WHERE path = ?1 ORDER BY run DESC LIMIT ?2)",
            (name, _KEPT),
        )

    def take_back(self, within: Path) -> Outcome:
        outcome = Outcome()
        rows = self._rows.execute("SELECT run, path FROM files ORDER BY run DESC, path").fetchall()
        latest = None
        for run, name in rows:
            path = Path(os.fsdecode(name))
            if not path.is_relative_to(within):
                continue
            if run != latest and (outcome.changed or outcome.failures):
                break
            latest = run
            try:
                outcome.changed += [path] if self._restore(run, name, path) else []
            except SeesayError as error:
                outcome.failures.append(Failure(str(path), str(error)))
        return outcome

    def _restore(self, run: int, name: bytes, path: Path) -> bool:
        query = "SELECT before, after FROM files WHERE run = ? AND path = ?"
        packed, digest = self._rows.execute(query, (run, name)).fetchone()
        before = zlib.decompress(packed)
        try:
            now = path.read_bytes()
        except OSError as error:
            raise SeesayError(unreadable(error)) from error
        if now != before:
            if hashlib.sha256(now).digest() != digest:
                raise SeesayError(words.changed_since_fix())
            _swap(path, now, before)
        self._forget(run, name)
        return now != before

    def _forget(self, run: int, name: bytes) -> None:
        self._rows.execute("DELETE FROM files WHERE run = ? AND path = ?", (run, name))


@contextmanager
def open_journal() -> Iterator[Journal]:
    file = data_folder() / "alt-undo.sqlite"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(file.with_suffix(".lock"), timeout=_WAIT_SECONDS),
            closing(sqlite3.connect(file, isolation_level=None)) as rows,
        ):
            if rows.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise SeesayError(words.newer_format(str(file)))
            rows.execute(f"PRAGMA user_version = {_FORMAT}")
            rows.execute(
                "CREATE TABLE IF NOT EXISTS files (run, path, before, after, PRIMARY KEY (path, "
                "run))"
            )
            yield Journal(rows)
    except (OSError, Timeout, sqlite3.Error, zlib.error) as error:
        raise SeesayError(words.no_journal(str(file), str(error))) from error


def undo(path: Path) -> Outcome:
    """Take back the latest fix to the file or folder `path`. Files edited since are left alone."""
    with open_journal() as journal:
        outcome = journal.take_back(path.resolve())
    if not outcome.changed and not outcome.failures:
        raise SeesayError(words.nothing_to_undo(str(path)))
    return outcome


def _swap(path: Path, expected: bytes, data: bytes) -> None:
    """At every moment the file is wholly old or wholly new."""
    draft = path.with_name(f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:12]}.seesay")
    try:
        status = path.stat()
        if not status.st_mode & 0o222:
            raise SeesayError(words.read_only())
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(draft, status.st_uid, status.st_gid)
        if path.read_bytes() != expected:
            raise SeesayError(words.changed_meanwhile())
        draft.replace(path)
    except OSError as error:
        raise SeesayError(words.cannot_change(error)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
