"""Recent results, as text only. They reach the disk only if the user has chosen that."""

from collections import deque
from dataclasses import astuple, dataclass
from datetime import datetime
from typing import Any

from seesay_app.storage.files import StoredFile

MOST_ENTRIES = 200
MOST_LETTERS = 20_000


@dataclass(frozen=True)
class Entry:
    time: str  # local, ISO 8601
    title: str
    text: str
    language: str


def _parse(stored: dict[str, Any]) -> list[Entry]:
    entries = [Entry(*values) for values in stored["entries"]]
    for entry in entries:
        datetime.fromisoformat(entry.time)
        if not all(isinstance(value, str) for value in astuple(entry)):
            raise TypeError
    return entries


class History:
    def __init__(self, file: StoredFile, *, kept: bool) -> None:
        self._file, self._kept = file, kept
        stored = file.load(_parse) if kept else None
        self._entries = deque(stored or (), MOST_ENTRIES)

    def add(self, title: str, text: str, language: str) -> None:
        now = datetime.now().isoformat(timespec="seconds")
        self._entries.append(Entry(now, title, text[:MOST_LETTERS], language))
        self._save()

    def newest_first(self) -> list[Entry]:
        return list(reversed(self._entries))

    def clear(self) -> None:
        self._entries.clear()
        self._file.delete()

    def keep(self, kept: bool) -> None:
        if kept != self._kept:
            self._kept = kept
            self._save() if kept else self._file.delete()

    def _save(self) -> None:
        if self._kept:
            self._file.save({"entries": [astuple(entry) for entry in self._entries]})
