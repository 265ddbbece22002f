"""Hotkeys on Wayland, where the desktop asks the user and has the last word on each key."""

import os
import socket
import threading
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial

from seesay_app.capture.desktop import Tell
from seesay_app.hotkeys import custom
from seesay_app.hotkeys.grab import Keys, OfferError, Pressed
from seesay_app.hotkeys.keys import Key
from seesay_app.linux.bus import BUS_ERRORS, Connection
from seesay_app.linux.portal import (
    RefusedError,
    offers,
    open_portal,
    request,
    start_session,
    subscribe,
)
from seesay_app.wording import actions
from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError

_NAMES = {"Ctrl": "CTRL", "Alt": "ALT", "Shift": "SHIFT", "Meta": "LOGO"}


def _trigger(key: Key) -> str:
    return "+".join([*(_NAMES[name] for name in _NAMES if name in key.modifiers), key.keysym])


def are_offered() -> bool:
    """For a check that must not change the keys that the desktop keeps for Seesay."""
    with suppress(*BUS_ERRORS), open_portal() as bus:
        if offers(bus, "GlobalShortcuts"):
            return True
    return custom.can_add() and custom.were_typed()


class Backend:
    def __init__(self, keys: Keys, pressed: Pressed, tell: Tell) -> None:
        self.refused: Future[list[str]] = Future()
        self._keys, self._pressed, self._tell = keys, pressed, tell
        self._bus: Connection = None
        threading.Thread(target=self._run, daemon=True).start()

    def release(self) -> None:
        """The portal ends a session whose connection has gone."""
        self.refused.cancel()
        with suppress(OSError):
            if self._bus:
                self._bus.sock.shutdown(socket.SHUT_RDWR)

    def _run(self) -> None:
        with suppress(InvalidStateError):  # it was released, or has already answered
            try:
                with open_portal() as self._bus:
                    if offers(self._bus, "GlobalShortcuts") and not self.refused.cancelled():
                        self._listen(self._bus)
                if not self.refused.cancelled():
                    self.refused.set_result(self._through_settings())
            except SeesayError as error:
                self.refused.set_exception(error)
            except BUS_ERRORS:
                self.refused.set_exception(SeesayError(words.no_hotkeys()))

    def _through_settings(self) -> list[str]:
        if not custom.can_add():
            raise SeesayError(words.no_hotkeys())
        if custom.were_added():
            return custom.set_shortcuts(self._keys)
        if custom.were_typed():
            return []
        raise OfferError(words.offer_shortcuts, partial(custom.set_shortcuts, self._keys))

    def _listen(self, bus: Connection) -> None:
        with subscribe(bus, "GlobalShortcuts", "Activated") as presses:
            session = start_session(bus, "GlobalShortcuts")
            bound = self._bind(bus, session)
            self.refused.set_result([action for action in self._keys if action not in bound])
            while True:
                owner, action, _time, options = bus.recv_until_filtered(presses).body
                if owner == session:
                    if "activation_token" in options:  # with it, Qt may raise the window
                        os.environ["XDG_ACTIVATION_TOKEN"] = options["activation_token"][1]
                    self._pressed(action)

    def _bind(self, bus: Connection, session: str) -> set[str]:
        wanted = [
            (
                action,
                {
                    "description": ("s", actions.label(action)),
                    "preferred_trigger": ("s", _trigger(key)),
                },
            )
            for action, key in self._keys.items()
        ]
        asking = partial(self._tell, words.desktop_asks)
        try:
            results = request(
                bus,
                "GlobalShortcuts.BindShortcuts",
                "oa(sa{sv})s",
                session,
                wanted,
                "",
                asking=asking,
            )
        except RefusedError as refusal:
            # GNOME 48.0 leaves its response unset after a success, so go by what it has bound.
            if not (results := refusal.results).get("shortcuts"):
                raise
        return {action for action, _about in results["shortcuts"]}
