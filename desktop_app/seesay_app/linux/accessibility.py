"""What the accessibility bus knows: whether Orca runs, and where the focus is."""

import time
from contextlib import suppress
from pathlib import Path

from jeepney import DBusErrorResponse

from seesay_app.linux.bus import BUS_ERRORS, Connection, ask_bus, call, connect
from seesay_engine.pictures.picture import Box

_ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_FOCUSED, _SHOWING = 1 << 12, 1 << 25
_SEARCH_SECONDS = 3


def _accessibility_bus() -> Connection:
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
    with suppress(*BUS_ERRORS), _accessibility_bus() as bus:
        for process in _programs(bus).values():
            with suppress(OSError):
                if Path(f"/proc/{process}/comm").read_bytes().strip() == b"orca":
                    return True
    return False


def focused_box(process: int) -> Box | None:
    """Where the focused control of a program is, in screen pixels."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    found = None
    with suppress(*BUS_ERRORS), _accessibility_bus() as bus:
        waiting = [(name, _ROOT) for name, owner in _programs(bus).items() if owner == process]
        while waiting and time.monotonic() < deadline:
            name, path = waiting.pop()
            with suppress(DBusErrorResponse):  # controls come and go
                state = call(bus, name, path, f"{_ACCESSIBLE}.GetState")[0]
                if state & _FOCUSED:
                    extents = "org.a11y.atspi.Component.GetExtents"
                    left, top, width, height = call(bus, name, path, extents, "u", 0)
                    if min(width, height) > 0:  # Chromium's hidden pop-ups claim the focus too
                        found = Box(left, top, left + width, top + height)
                        waiting.clear()  # only a control inside this one can be more exact
                if state & _SHOWING or path == _ROOT:
                    waiting += call(bus, name, path, f"{_ACCESSIBLE}.GetChildren")
    return found
