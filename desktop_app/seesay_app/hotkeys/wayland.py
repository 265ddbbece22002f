"""Hotkeys on Wayland, where the desktop asks the user and has the last word on each key."""

import socket
import threading
from concurrent.futures import Future
from contextlib import suppress

from seesay_app.hotkeys.grab import Keys, Pressed
from seesay_app.hotkeys.keys import Key
from seesay_app.hotkeys.wayland_name import register
from seesay_app.linux.bus import BUS_ERRORS, connect
from seesay_app.linux.portal import request, subscribe, token
from seesay_app.wording import actions
from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError

_NAMES = {"Ctrl": "CTRL", "Alt": "ALT", "Shift": "SHIFT", "Meta": "LOGO"}


def _trigger(key: Key) -> str:
    return "+".join([*(_NAMES[name] for name in _NAMES if name in key.modifiers), key.keysym])


class Backend:
    def __init__(self, keys: Keys, pressed: Pressed) -> None:
        self.refused: Future[list[str]] = Future()
        self._unavailable = SeesayError(words.no_hotkeys())
        self._shortcuts = [
            (
                action,
                {
                    "description": ("s", actions.label(action)),
                    "preferred_trigger": ("s", _trigger(key)),
                },
            )
            for action, key in keys.items()
        ]
        try:
            self._bus = connect()
        except BUS_ERRORS as error:
            raise self._unavailable from error
        threading.Thread(target=self._listen, args=(pressed,), daemon=True).start()

    def release(self) -> None:
        """The portal ends a session whose connection has gone."""
        self.refused.cancel()
        with suppress(OSError):
            self._bus.sock.shutdown(socket.SHUT_RDWR)

    def _listen(self, pressed: Pressed) -> None:
        try:
            with self._bus as bus, subscribe(bus, "GlobalShortcuts", "Activated") as presses:
                register(bus)
                made = request(
                    bus, "GlobalShortcuts.CreateSession", "", session_handle_token=token()
                )
                session = made["session_handle"]
                answer = request(
                    bus,
                    "GlobalShortcuts.BindShortcuts",
                    "oa(sa{sv})s",
                    session,
                    self._shortcuts,
                    "",
                )
                bound = dict(answer["shortcuts"])
                self.refused.set_result([name for name, _ in self._shortcuts if name not in bound])
                while True:
                    owner, action, *_rest = bus.recv_until_filtered(presses).body
                    if owner == session:
                        pressed(action)
        except BUS_ERRORS:
            if not self.refused.done():
                self.refused.set_exception(self._unavailable)
