"""Remembers what was made of each page, picture and text, so that a second run is quick."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import resources
from engine.encoding.package import CHECKPOINT
from engine.home import cache_folder
from engine.store.own_model import own_files
from engine.store.store import Store
from engine.version import VERSION

_FILE = "alt-text-1.sqlite"
_MOST_ROWS = 100_000


class Cache:
    """Only ever saves time: if its file cannot be used, the answers are worked out again."""

    def __init__(self, store: Store) -> None:
        # Weights can be trained again, and rules edited, with no change of version.
        parts = [*(resources.FOLDER / "models").rglob("*.*"), *Path(__file__).parent.rglob("*.py")]
        ours = max(part.stat().st_mtime for part in parts)
        users_own = [part.stat().st_mtime for part in own_files(store)]
        self._maker = [VERSION, CHECKPOINT, ours, users_own]
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            self._rows = _open(str(cache_folder() / _FILE))
        except (OSError, sqlite3.Error):
            self._rows = _open(":memory:")

    def get(self, work: Callable[[], Any], *question: str) -> Any:
        """The answer of `work`, which must be something that JSON can hold."""
        key = hashlib.sha256(json.dumps([self._maker, *question]).encode()).digest()
        with suppress(sqlite3.Error, ValueError):
            for (kept,) in self._rows.execute("SELECT answer FROM answers WHERE key = ?", [key]):
                return json.loads(kept)
        answer = work()
        with suppress(sqlite3.Error):
            self._rows.execute("REPLACE INTO answers VALUES (?, ?)", [key, json.dumps(answer)])
        return answer

    def close(self) -> None:
        oldest = "DELETE FROM answers WHERE rowid <= (SELECT max(rowid) FROM answers) - ?"
        with suppress(sqlite3.Error):
            self._rows.execute(oldest, [_MOST_ROWS])
        self._rows.close()


def _open(name: str) -> sqlite3.Connection:
    rows = sqlite3.connect(name, isolation_level=None)
    rows.execute("PRAGMA synchronous = OFF")
    rows.execute("PRAGMA journal_mode = TRUNCATE")
    rows.execute("CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, answer TEXT)")
    return rows
