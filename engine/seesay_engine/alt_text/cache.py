"""Remembers what was made of each page, picture and text, so that a second run is quick."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from seesay_engine.alt_text.secrets import masked
from seesay_engine.home import cache_folder
from seesay_engine.models.maker import maker
from seesay_engine.models.store.store import Store

_FILE = "alt-text-2.sqlite"
_UNSAFE_FILE = "alt-text-1.sqlite"  # it kept whole pages, with the tokens in their addresses
_MOST_ROWS = 100_000


class Cache:
    """Only ever saves time: if its file cannot be used, the answers are worked out again."""

    def __init__(self, store: Store) -> None:
        self._maker = maker(store)
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            (cache_folder() / _UNSAFE_FILE).unlink(missing_ok=True)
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
        if masked(text := json.dumps(answer)) == text:
            with suppress(sqlite3.Error):
                self._rows.execute("REPLACE INTO answers VALUES (?, ?)", [key, text])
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
