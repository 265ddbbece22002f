"""Where the windows are on GNOME under Wayland, which tells no program its own place.

The shell's accessibility tree has a nameless box for each window, and each program's tree has its
windows' titles and sizes. The two are matched by size.
"""

import os
import threading
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from seesay_app.capture.desktop import Window
from seesay_app.linux import tree
from seesay_app.linux.accessibility import accessibility_bus
from seesay_app.linux.bus import BUS_ERRORS, ask_bus
from seesay_app.linux.programs import program_name
from seesay_app.linux.tree import Node
from seesay_engine.pictures.picture import Box

_ANSWER_SECONDS = 0.5  # so that a program that hangs costs little
_WIDEST_MARGINS = 130  # both shadows together: libadwaita's, the widest, make 122 pixels
_TITLE_BAR = 24  # no title bar is lower
_DIALOGS = (2, 16, 19)  # the roles alert, dialog and file chooser


class _Told(NamedTuple):
    """What a program says of one of its windows."""

    size: Box
    process: int
    program: str
    title: str
    active: bool
    dialog: bool


def shell_windows() -> list[Window]:
    """From the front to the back. None are known on another desktop."""
    places: dict[int, Box] = {}
    told: list[_Told] = []
    with suppress(*BUS_ERRORS), accessibility_bus() as bus:
        registry = Node(bus, "org.a11y.atspi.Registry", tree.ROOT, seconds=_ANSWER_SECONDS)
        for program in registry.children():
            with suppress(*BUS_ERRORS):
                process = ask_bus(bus, "GetConnectionUnixProcessID", program.owner)
                # Seesay's own tree is served by the interface's thread, which cannot ask it.
                if process == os.getpid() and threading.current_thread() is threading.main_thread():
                    continue
                if (name := program.name()) == "gnome-shell":
                    places = _places(program)
                else:
                    told += _windows_of(program, process, name)
    return _matched(places, told)


def _places(shell: Node) -> dict[int, Box]:
    layers = shell.children()[0].children()[0].children() if shell.children() else []
    return {
        int(actor.path.rpartition("/")[2]): actor.box()
        for layer in layers
        if layer.name() == "Window group"
        for actor in reversed(layer.children())
        if actor.name().endswith(" window") and actor.state() & tree.SHOWING
    }


def _windows_of(program: Node, process: int, name: str) -> list[_Told]:
    return [
        _Told(
            replace(window, origin=(0, 0)).box(),
            process,
            name,
            window.name(),
            bool(state & tree.ACTIVE),
            window.role() in _DIALOGS,
        )
        for window in program.children()
        if (state := window.state()) & tree.SHOWING
    ]


def _matched(places: dict[int, Box], told: list[_Told]) -> list[Window]:
    """A window that could be either of two stays nameless, and is never given the wrong name."""

    def fits(one: _Told, place: Box) -> bool:
        margins = place.width - one.size.width, place.height - one.size.height
        return all(0 <= margin <= _WIDEST_MARGINS for margin in margins)

    found: dict[int, _Told] = {}
    for one in sorted(told, key=lambda one: not one.active):
        free = [key for key, place in places.items() if key not in found and fits(one, place)]
        rivals = [
            other for other in told if free and not other.active and fits(other, places[free[0]])
        ]
        # The active window is the foremost of those that fit.
        if free and (one.active or len(free) == len(rivals) == 1):
            found[free[0]] = one
    active = next((key for key, one in found.items() if one.active), next(iter(places), None))
    return [_window(key, place, found.get(key), key == active) for key, place in places.items()]


def _window(key: int, place: Box, told: _Told | None, active: bool) -> Window:
    if told is None:
        return Window(key, place, place, 0, False, active)
    side = (place.width - told.size.width) // 2
    above_and_below = place.height - told.size.height
    # Qt's title bar is outside what it calls its window, and GTK's inside.
    title_bar = extra if (extra := above_and_below - 2 * side) >= _TITLE_BAR else 0
    left, top = place.left + side, place.top + (above_and_below - title_bar) // 2
    frame = Box(left, top, left + told.size.width, top + title_bar + told.size.height)
    said = program_name(told.program, told.program), told.title
    box, own = frame._replace(top=top + title_bar), told.program == "Seesay"
    return Window(
        key, box, frame, told.process, own, active, *said, "dialog" if told.dialog else None
    )
