"""What the accessibility bus knows: whether Orca runs, and what a program has on show."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from jeepney import DBusErrorResponse

from seesay_app.linux import cursor, tree
from seesay_app.linux.bus import BUS_ERRORS, Connection, ask_bus, call, connect
from seesay_app.linux.controls import PRESSED_BY_ACTION, controls_in
from seesay_app.linux.tree import Node
from seesay_engine.facts.screen import Control
from seesay_engine.pictures.boxes import common, share, within
from seesay_engine.pictures.picture import Box

_SEARCH_SECONDS, _SCROLL_SECONDS, _PAINT_SECONDS = 1, 2, 0.3
_SHADOW = 80  # pixels by which a toolkit's idea of its window may differ from the system's
_ANYWHERE = 6

Origin = tuple[int, int] | None  # as a Node's


def accessibility_bus() -> Connection:
    with connect() as session:
        return connect(call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"))


def _programs(bus: Connection) -> dict[str, int]:
    """The process behind each name on the bus."""
    found = {}
    for name in ask_bus(bus, "ListNames"):
        with suppress(DBusErrorResponse):  # it has just left
            found[name] = ask_bus(bus, "GetConnectionUnixProcessID", name)
    return found


def orca_is_running() -> bool:
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        for process in _programs(bus).values():
            with suppress(OSError):
                if Path(f"/proc/{process}/comm").read_bytes().strip() == b"orca":
                    return True
    return False


def _windows(bus: Connection, process: int, origin: Origin) -> list[Node]:
    windows = []
    for name in (name for name, owner in _programs(bus).items() if owner == process):
        with suppress(DBusErrorResponse):  # a program may have a second connection, with no tree
            windows += Node(bus, name, tree.ROOT, origin).children()
    return windows


def _window(bus: Connection, process: int, box: Box, origin: Origin) -> Node:
    """A toolkit that counts in other pixels than the screen's matches none, and is not believed."""

    def apart(window: Node) -> int:
        return max(abs(ours - theirs) for ours, theirs in zip(box, window.box(), strict=True))

    showing = (window for window in _windows(bus, process, origin) if window.state() & tree.SHOWING)
    nearest = min(showing, key=lambda x: (apart(x), not x.state() & tree.ACTIVE), default=None)
    if nearest is None or apart(nearest) > _SHADOW:
        raise KeyError(box)
    return nearest


def _way_to_focus(bus: Connection, process: int, origin: Origin) -> tuple[Node, ...]:
    return next(filter(None, map(cursor.way_to_focus, _windows(bus, process, origin))), ())


def focused_box(process: int, origin: Origin = None) -> Box | None:
    """Where the focused control of a program is, in screen pixels."""
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        if way := _way_to_focus(bus, process, origin):
            return way[-1].box()
    return None


def controls_of(process: int, box: Box, origin: Origin = None) -> list[Control]:
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        return controls_in(_window(bus, process, box, origin))
    return []


def alt_text_at(
    process: int, box: Box, point: tuple[int, int], origin: Origin = None
) -> str | None:
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        for (*_, node), _state in _window(bus, process, box, origin).showing(_SEARCH_SECONDS):
            if node.role() == tree.IMAGE and within(Box(*point, *point), node.box()):
                return node.name()
    return None


def button_at(process: int, box: Box, point: tuple[int, int]) -> Callable[[], None] | None:
    """What presses the button, tick or link that is there, in a window on Wayland."""
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        there = [
            node
            for (*_, node), _state in _window(bus, process, box, box[:2]).showing(_SEARCH_SECONDS)
            if node.role() in PRESSED_BY_ACTION and within(Box(*point, *point), node.box())
        ]
        # Of two in one place, either may be covered by the other.
        if len(there) == 1 and there[0].get("Action", "NActions"):
            return partial(_press, there[0])
    return None


def _press(button: Node) -> None:
    # A button that opens a dialog or ends its program may never answer.
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        replace(button, bus=bus).ask("Action.DoAction", "i", 0)


def pictures_at_cursor(
    process: int, origin: Origin = None
) -> list[tuple[str, Callable[[], Box], bool]]:
    """Each one's alt text, what scrolls it into view, and whether the cursor is surely on it."""
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        way = _way_to_focus(bus, process, origin)
        page = cursor.page_in(way)
        caret = page and cursor.caret_in(page)
        exact = way and cursor.picture_in(way[-1])
        if not exact and caret and caret[0].role() == tree.IMAGE:
            exact = caret[0]
        near = cursor.pictures_near(page, *caret) if page and caret and not exact else []
        return [
            (node.name(), partial(_revealed, node, page), bool(exact))
            for node in ([exact] if exact else near)
        ]
    return []


def _revealed(picture: Node, page: Node | None) -> Box:
    """The part that shows, once it has been scrolled into view."""
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        picture = replace(picture, bus=bus)
        view = replace(page or picture, bus=bus).box()
        if share(box := picture.box(), view) < 1:
            picture.ask("Component.ScrollTo", "u", _ANYWHERE)
            deadline = time.monotonic() + _SCROLL_SECONDS
            while picture.box() == box and time.monotonic() < deadline:
                time.sleep(0.05)
            while picture.box() != box and time.monotonic() < deadline:
                box = picture.box()
                time.sleep(_PAINT_SECONDS)
        return common(picture.box(), view)
    return Box(0, 0, 0, 0)
