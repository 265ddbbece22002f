"""Owns the loaded models: each loads on first use, and optional ones unload when idle."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from seesay_engine.models.store.store import Store

Model = TypeVar("Model")

IDLE_SECONDS = 300.0


@dataclass
class _Slot:
    keep: bool
    lock: threading.Lock = field(default_factory=threading.Lock)
    model: Any = None
    used: float = 0.0


class Models:
    def __init__(self, store: Store | None = None, *, one_off: bool = False) -> None:
        self.store = store or Store()
        self.one_off = one_off  # for one picture, where a quick start matters most
        self._slots: dict[Hashable, _Slot] = {}

    def get(self, load: Callable[..., Model], *key: Hashable, keep: bool = False) -> Model:
        """Return `load(store, *key)`, calling it only if its result is not in memory."""
        slot = self._slots.setdefault((load, key), _Slot(keep))
        # One lock for each model, so that a slow load holds up only those who need it.
        with slot.lock:
            slot.used = time.monotonic()
            if slot.model is None:
                slot.model = load(self.store, *key)
            model: Model = slot.model
        return model

    def unload_idle(self, seconds: float = IDLE_SECONDS) -> None:
        """Let go of optional models. Work that still holds one finishes with it."""
        for name, slot in list(self._slots.items()):
            if not slot.keep and time.monotonic() - slot.used >= seconds:
                self._slots.pop(name, None)
