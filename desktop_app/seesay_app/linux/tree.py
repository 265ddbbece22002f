"""A program's accessibility tree, over the accessibility bus. Boxes are in screen pixels."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from jeepney import DBusErrorResponse

from seesay_app.linux.bus import Connection, reply
from seesay_engine.pictures.picture import Box

ROOT = "/org/a11y/atspi/accessible/root"
CHECKED, EDITABLE, FOCUSED, PRESSED, SELECTED, SHOWING = (1 << n for n in (4, 7, 12, 20, 23, 25))
ACTIVE, MIXED = 1 << 1, 1 << 32
IMAGE = 27
_ENDLESS = 1 << 31  # it makes its children as they are asked for, like a sheet's million cells
_ANSWER_SECONDS = 2


@dataclass(frozen=True)
class Node:
    bus: Connection
    owner: str
    path: str
    # Its window's corner, on Wayland, where a program knows places only within its window.
    origin: tuple[int, int] | None = None
    seconds: float = _ANSWER_SECONDS

    def ask_all(self, member: str, signature: str = "", *body: object) -> Any:
        """`member` is such as "Text.GetText"."""
        return self._call(f"org.a11y.atspi.{member}", signature, *body)

    def ask(self, member: str, signature: str = "", *body: object) -> Any:
        return self.ask_all(member, signature, *body)[0]

    def get(self, interface: str, name: str) -> Any:
        getter = "org.freedesktop.DBus.Properties.Get"
        return self._call(getter, "ss", f"org.a11y.atspi.{interface}", name)[0][1]

    def _call(self, member: str, *arguments: Any) -> Any:
        return reply(self.bus, self.owner, self.path, member, *arguments, seconds=self.seconds)

    def other(self, reference: tuple[str, str]) -> "Node":
        return Node(self.bus, *reference, self.origin, self.seconds)

    def children(self) -> list["Node"]:
        return list(map(self.other, self.ask("Accessible.GetChildren")))

    def state(self) -> int:
        low, high = self.ask("Accessible.GetState")
        return int(low | high << 32)

    def role(self) -> int:
        return int(self.ask("Accessible.GetRole"))

    def name(self) -> str:
        return " ".join(self.get("Accessible", "Name").split())

    def box(self) -> Box:
        left, top, width, height = self.ask("Component.GetExtents", "u", int(bool(self.origin)))
        if self.origin:
            left, top = left + self.origin[0], top + self.origin[1]
        return Box(left, top, left + width, top + height)

    def showing(self, seconds: float) -> Iterator[tuple[tuple["Node", ...], int]]:
        """The way down to each descendant that is on show, with its state, until time is up."""
        deadline = time.monotonic() + seconds
        waiting: list[tuple[Node, ...]] = [(child,) for child in reversed(self.children())]
        while waiting and time.monotonic() < deadline:
            way = waiting.pop()
            with suppress(DBusErrorResponse):  # controls come and go
                if (state := way[-1].state()) & SHOWING:
                    yield way, state
                    inside = () if state & _ENDLESS else reversed(way[-1].children())
                    waiting += [(*way, child) for child in inside]
