"""Versioned JSON files that are written whole or not at all."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from seesay_app.wording import assistant as words
from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable, write_whole

Value = TypeVar("Value")

FORMAT = 1
_LARGEST = 50 * 10**6


class StoredFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Callable[[], str] | None = None  # what to tell the user about loading it
        self._keep = False

    def load(self, parse: Callable[[dict[str, Any]], Value]) -> Value | None:
        """`parse` raises ValueError, TypeError or KeyError for content that is not right."""
        try:
            if self.path.stat().st_size > _LARGEST:
                raise ValueError("too large")
            content = json.loads(self.path.read_bytes())
            if content["format"] <= FORMAT:
                return parse(content)
            self._leave(lambda: words.newer_file(self.path.name))
        except FileNotFoundError:
            pass
        except OSError:
            self._leave(lambda: words.unreadable_file(str(self.path)))
        except (ValueError, TypeError, KeyError, RecursionError):
            self._set_aside()
        return None

    def save(self, content: dict[str, Any]) -> None:
        if not self._keep:
            write_whole(self.path, json.dumps({"format": FORMAT} | content, indent=1).encode())

    def delete(self) -> None:
        try:
            if not self._keep:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SeesayError(unwritable(str(self.path), error)) from error

    def _leave(self, trouble: Callable[[], str]) -> None:
        self._keep, self.trouble = True, trouble

    def _set_aside(self) -> None:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
            self.trouble = lambda: words.damaged_file(self.path.name, aside.name)
        except OSError:
            self._leave(lambda: words.unreadable_file(str(self.path)))
