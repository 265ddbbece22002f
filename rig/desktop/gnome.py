"""A private GNOME on Wayland: Debian 13's shell with no monitor, its portals, and PipeWire."""

import os
import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path

from Xlib import XK

from rig.debian13 import programs
from rig.desktop.session import Session, wait_for
from seesay_app.linux import tree
from seesay_app.linux.bus import BUS_ERRORS, call, connect
from seesay_app.linux.tree import Node

_REMOTE = "org.gnome.Mutter.RemoteDesktop"
_KEYSYMS = {"ctrl": "Control_L", "shift": "Shift_L", "super": "Super_L", "alt": "Alt_L"}
# GNOME looks for the program that a desktop entry names, and runs the one that a shortcut names.
# In Debian 13 this Python's place is taken by a script that runs it where the tests are.
_WITH_PYTHON = """
mkdir -p {folder} && mount -t tmpfs none {folder}
printf '#!/bin/sh\\nexec nsenter --target {process} --mount --root --wd "$0" "$@"\\n' > {python}
chmod +x {python} && exec "$@"
"""
_LABEL, _LIST_ITEM = 29, 32


def _can_be_pressed(node):
    with suppress(*BUS_ERRORS):
        role = node.role()
        return role == _LIST_ITEM or (role != _LABEL and node.get("Action", "NActions"))
    return False


class Gnome(Session):
    """With `shortcuts_portal` off, it is like Ubuntu 24.04, whose GNOME has none."""

    def __init__(self, *, shortcuts_portal=True):
        super().__init__()
        self._shortcuts_portal = shortcuts_portal

    def inside(self, *command):
        """What runs `command` in Debian 13."""
        script = _WITH_PYTHON.format(
            folder=shlex.quote(str(Path(sys.executable).parent)),
            python=shlex.quote(sys.executable),
            process=os.getpid(),
        )
        return (self._programs / "sh", "-ec", script, "-", *command)

    def press(self, *keys):
        for combination in keys:
            names = [_KEYSYMS.get(name, name) for name in combination.split("+")]
            for name, down in [(x, True) for x in names] + [(x, False) for x in reversed(names)]:
                self._input("NotifyKeyboardKeysym", "ub", XK.string_to_keysym(name), down)
                time.sleep(0.02)

    def copy(self, content, kind="text/plain"):
        (self.folder / "copied").write_bytes(content)
        with (self.folder / "copied").open("rb") as copied:
            copying = self.start(self._programs / "wl-copy", "--type", kind, stdin=copied)
        # It needs the focus until it goes to the background, and wl-paste would take that away.
        assert copying.wait(90) == 0
        wait_for(lambda: kind in self.run(self._programs / "wl-paste", "--list-types"))

    def paste(self):
        return self.run(self._programs / "wl-paste")

    def active_title(self):
        windows = (each for each in self._windows() if each.state() & tree.ACTIVE)
        with suppress(*BUS_ERRORS):
            return next((each.name() for each in windows), "")

    def control(self, words, name):
        """A control of the window that has `words` in it, as a screen reader finds it, or None."""
        for window in self._windows():
            with suppress(*BUS_ERRORS):
                nodes = [window]
                for node in nodes:
                    nodes += node.children()
                named = [(node.name(), node) for node in nodes]
                if any(words in text for text, _node in named):
                    return next(
                        (x for text, x in named if text == name and _can_be_pressed(x)), None
                    )
        return None

    def answer(self, words, button):
        """Press a button of a question, once it is asked."""
        control = wait_for(lambda: self.control(words, button), explain=self.active_title)
        if control.role() == _LIST_ITEM:
            wait_for(lambda: control.state() & tree.FOCUSED)
            self.press("Return")
        else:
            control.ask("Action.DoAction", "i", 0)
        time.sleep(0.5)  # GTK acts on a press a moment later

    def _windows(self):
        registry = Node(self._accessibility, "org.a11y.atspi.Registry", tree.ROOT)
        for program in registry.children():
            with suppress(*BUS_ERRORS):
                yield from program.children()

    def _input(self, method, *arguments):
        call(self._keyboard, _REMOTE, self._remote, f"{_REMOTE}.Session.{method}", *arguments)

    def _start_display(self):
        self._programs = programs("gnome", "sh", "wl-copy", "wl-paste")
        names = ("gst-launch-1.0", "gst-inspect-1.0", "gsettings")
        tools = programs("gnome", *names)
        (on_path := self.folder / "bin").mkdir()
        for name in names:
            (on_path / name).symlink_to(tools / name)
        del self.env["GSETTINGS_BACKEND"]
        self.env |= {
            "PATH": f"{on_path}:{self.env['PATH']}",
            "WAYLAND_DISPLAY": "wayland-0",
            "XDG_CURRENT_DESKTOP": "GNOME",
            "XDG_SESSION_TYPE": "wayland",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.folder}/system",
            "GSK_RENDERER": "cairo",
        }
        if not self._shortcuts_portal:
            (settings := self.folder / ".config" / "xdg-desktop-portal").mkdir(parents=True)
            (settings / "portals.conf").write_text(
                "[preferred]\ndefault=gnome;gtk\norg.freedesktop.impl.portal.GlobalShortcuts=none\n"
            )

    def _start_buses(self):
        self._start_bus("system")
        address = f"--address={self.env['DBUS_SESSION_BUS_ADDRESS']}"
        daemon = self.inside("dbus-daemon", "--session", address)
        self.start(*daemon)
        wait_for((self.folder / "bus").exists)
        for setting in (
            "org.gnome.desktop.interface toolkit-accessibility true",
            "org.gnome.desktop.interface enable-animations false",
            "org.gnome.desktop.session idle-delay 0",
            "org.gnome.shell welcome-dialog-last-shown-version '999'",
        ):
            self.run("gsettings", "set", *setting.split())
        self.start(*self.inside("pipewire"))
        wait_for((self.folder / "pipewire-0").exists)
        self.start(*self.inside("wireplumber"))
        monitor = "--virtual-monitor={}x{}".format(*self._screen)
        self.start(*self.inside("gnome-shell", "--headless", "--wayland", "--no-x11", monitor))
        log = self.folder / "output.log"
        wait_for(lambda: b"GNOME Shell started" in log.read_bytes(), 180, log.read_text)
        self._keyboard = self.bus()
        self._accessibility = connect(
            call(self._keyboard, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
        )
        made = (_REMOTE, "/org/gnome/Mutter/RemoteDesktop", f"{_REMOTE}.CreateSession")
        self._remote = call(self._keyboard, *made)
        self._input("Start")
        self.press("shift", "Escape")  # GNOME starts in its overview
        if not self._shortcuts_portal:
            self.start(*self.inside("/usr/libexec/gsd-media-keys"))
