"""Requests to the desktop portals, which answer once the user has agreed."""

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
from jeepney import DBusErrorResponse, MatchRule

from seesay_app.launcher import APP_ID, desktop_entry
from seesay_app.linux.bus import BUS_ERRORS, Connection, ask_bus, call, connect
from seesay_engine.errors import SeesayError
from seesay_engine.files import write_whole

_PORTAL, _PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_START_SECONDS = 30  # at login the portal itself may still be starting
_NOTICE_SECONDS = 10  # GLib looks for a new folder of desktop entries every four seconds
_USER_SECONDS = 180
# No portal tells whether it shows a question, but one that does not answers well within this.
_UNASKED_SECONDS = 3


class RefusedError(PermissionError):
    """The user or the desktop said no. `results` has what came with the answer."""

    def __init__(self, results: dict[str, Any]) -> None:
        self.results = results


def open_portal() -> Connection:
    """A connection on which the portal knows Seesay, and so remembers what the user allowed."""
    bus = connect()
    with suppress(SeesayError, *BUS_ERRORS):  # portals before 1.19 have no registry, and need none
        _register(bus, until=_ensure_desktop_entry() + _NOTICE_SECONDS)
    return bus


def _register(bus: Connection, until: float) -> None:
    register = "org.freedesktop.host.portal.Registry.Register"
    while True:
        try:
            call(bus, _PORTAL, _PATH, register, "sa{sv}", APP_ID, {}, seconds=_START_SECONDS)
            return
        except DBusErrorResponse as error:
            if error.name != "org.freedesktop.portal.Error.Failed" or time.time() > until:
                raise
        time.sleep(0.25)


def _ensure_desktop_entry() -> float:
    """The portal takes only a name that has one, which pip does not install. Gives its date."""
    own, *others = platformdirs.PlatformDirs("applications", multipath=True).iter_data_paths()
    places = [folder / f"{APP_ID}.desktop" for folder in (own, *others)]
    if not (entry := next(filter(Path.exists, places), None)):
        write_whole(entry := places[0], desktop_entry("app"))
    # Version 0.1.0 wrote this one, which would be a second Seesay in the menu.
    if (old := own / "seesay.desktop").exists() and old.read_bytes() == desktop_entry("app"):
        old.unlink()
    return min(entry.stat().st_mtime, time.time())


def offers(bus: Connection, interface: str) -> bool:
    with suppress(*BUS_ERRORS):
        getter, name = "org.freedesktop.DBus.Properties.Get", f"org.freedesktop.portal.{interface}"
        call(bus, _PORTAL, _PATH, getter, "ss", name, "version")
        return True
    return False


def token() -> tuple[str, str]:
    return ("s", f"seesay{uuid.uuid4().hex}")


def subscribe(bus: Connection, interface: str, member: str, path: str | None = None) -> Any:
    """A context manager that gives a queue for `bus.recv_until_filtered`."""
    rule = MatchRule(
        type="signal", interface=f"org.freedesktop.portal.{interface}", member=member, path=path
    )
    ask_bus(bus, "AddMatch", rule.serialise())
    return bus.filter(rule, bufsize=32)


def call_portal(bus: Connection, member: str, signature: str, *arguments: object) -> Any:
    return call(bus, _PORTAL, _PATH, f"org.freedesktop.portal.{member}", signature, *arguments)


def request(
    bus: Connection,
    member: str,
    signature: str,
    *arguments: object,
    asking: Callable[[], None] = lambda: None,
    **options: Any,
) -> dict[str, Any]:
    """Give the portal's results. `asking` is called if the desktop waits for the user."""
    handle = token()
    sender = bus.unique_name.lstrip(":").replace(".", "_")
    # Listening starts first, since the answer may come before the call returns.
    with subscribe(bus, "Request", "Response", f"{_PATH}/request/{sender}/{handle[1]}") as answers:
        options["handle_token"] = handle
        call_portal(bus, member, f"{signature}a{{sv}}", *arguments, options)
        try:
            answer = bus.recv_until_filtered(answers, timeout=_UNASKED_SECONDS)
        except TimeoutError:
            asking()
            answer = bus.recv_until_filtered(answers, timeout=_USER_SECONDS)
    refused, given = answer.body
    results = {name: value for name, (_signature, value) in given.items()}
    if refused:
        raise RefusedError(results)
    return results


def start_session(bus: Connection, interface: str) -> str:
    """It lasts as long as the connection."""
    made = request(bus, f"{interface}.CreateSession", "", session_handle_token=token())
    return str(made["session_handle"])
