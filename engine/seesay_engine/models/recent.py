"""Remembers what networks made of the last pixels, since most of a screen stays as it was."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store

Result = TypeVar("Result")

_TURN = threading.Lock()


def _shelves(_store: Store) -> dict[str, Any]:
    """Held as a model is, and so forgotten after a few idle minutes."""
    return {}


def forget_pixels(models: Models) -> None:
    models.get(_shelves).clear()


def last_screens(models: Models, name: str) -> deque[Any]:
    """Room for what was found in the screen, the window in front and what is behind that."""
    screens: deque[Any] = models.get(_shelves).setdefault(name, deque(maxlen=3))
    return screens


def recalled(
    models: Models, name: str, most: int, seen: tuple[Hashable, ...], work: Callable[[], Result]
) -> Result:
    """What `work` gave for the same `seen`, if that is among the `most` latest of this name."""
    results, key = models.get(_shelves).setdefault(name, {}), hash(seen)
    known = results.get(key)
    result: Result = work() if known is None else known
    with _TURN:
        results.pop(key, None)
        results[key] = result
        if len(results) > most:
            del results[next(iter(results))]
    return result
