"""The private index of pictures: a vector and the printed text of each, kept by path."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable
from seesay_engine.home import cache_folder
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.encoder.picture_tower import WIDTH, Floats, unit

FORMAT = 1
# Paths are bytes, since a file's name need not be valid text.
_TABLES = f"""
    PRAGMA page_size = 16384;
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS pictures (
        path BLOB PRIMARY KEY, stamp TEXT, encoder TEXT, text TEXT, upright INT, scale REAL,
        vector BLOB
    );
    CREATE INDEX IF NOT EXISTS stamps ON pictures (path, encoder, stamp);
    PRAGMA user_version = {FORMAT};
"""
_WITHIN = "FROM pictures WHERE path > ? AND path < ? AND encoder = ?"


@dataclass(frozen=True)
class Entries:
    paths: tuple[bytes, ...]
    texts: tuple[str, ...]
    upright: tuple[bool, ...]
    scales: Floats
    vectors: NDArray[np.int8]

    def vector(self, at: int) -> Floats:
        return unit(self.vectors[at].astype(np.float32))


class Index:
    def __init__(self, base: sqlite3.Connection, folder: Path) -> None:
        self._base = base
        start = os.fsencode(folder / "_")[:-1]  # with its separator
        self._within = (start, start[:-1] + bytes([start[-1] + 1]), CHECKPOINT)

    def stamps(self) -> dict[bytes, str]:
        return dict(self._base.execute(f"SELECT path, stamp {_WITHIN}", self._within))

    def entries(self) -> Entries:
        query = f"SELECT path, text, upright, scale, vector {_WITHIN}"
        rows = self._base.execute(query, self._within).fetchall()
        paths, texts, upright, scales, vectors = zip(*rows, strict=True) if rows else [()] * 5
        stacked = np.frombuffer(b"".join(vectors), np.int8).reshape(-1, WIDTH)
        return Entries(paths, texts, upright, np.array(scales, np.float32), stacked)

    def add(self, path: bytes, stamp: str, text: str, vector: Floats, *, upright: bool) -> None:
        """Kept at once, so that a kill loses nothing."""
        scale = float(np.abs(vector).max()) / 127
        packed = np.round(vector / scale).astype(np.int8).tobytes()
        row = (path, stamp, CHECKPOINT, text, upright, scale, packed)
        with self._base:
            self._base.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def remove(self, paths: Iterable[bytes]) -> None:
        with self._base:
            self._base.executemany("DELETE FROM pictures WHERE path = ?", zip(paths))


def _path() -> Path:
    return cache_folder() / "pictures.sqlite"


@contextmanager
def open_index(folder: Path) -> Iterator[Index]:
    """The part of the index for one absolute folder and those inside it."""
    path = _path()
    try:
        path.touch(0o600)
        # The window carries a search on from whichever thread is free.
        with closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as base:
            [version] = base.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise SeesayError(
                    # Translators: the index is what Seesay keeps to search pictures quickly.
                    _("The index of pictures is from a newer Seesay. Update Seesay, or clear it.")
                )
            base.executescript(_TABLES if version < FORMAT else "")
            base.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            yield Index(base, folder)
    except (sqlite3.Error, OSError) as error:
        # Translators: {path} is a file, and {reason} is in English, such as "disk is full".
        message = _(
            "The index of pictures in {path} cannot be used: {reason}. Free some space, or clear "
            "the index."
        )
        raise SeesayError(message.format(path=path, reason=error)) from error


def clear_index() -> None:
    """Delete all that is kept about the pictures of every folder."""
    path = _path()
    try:
        for part in path.parent.glob(f"{path.name}*"):
            part.unlink()
    except OSError as error:
        raise SeesayError(unwritable(str(path), error)) from error
