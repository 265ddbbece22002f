"""Requests to the desktop portals, which answer once the user has agreed."""

import uuid
from typing import Any

from jeepney import MatchRule

from seesay_app.linux.bus import Connection, ask_bus, call

_PATH = "/org/freedesktop/portal/desktop"
_USER_SECONDS = 180


def token() -> tuple[str, str]:
    return ("s", f"seesay{uuid.uuid4().hex}")


def subscribe(bus: Connection, interface: str, member: str, path: str | None = None) -> Any:
    """A context manager that gives a queue for `bus.recv_until_filtered`."""
    rule = MatchRule(
        type="signal", interface=f"org.freedesktop.portal.{interface}", member=member, path=path
    )
    ask_bus(bus, "AddMatch", rule.serialise())
    return bus.filter(rule, bufsize=32)


def request(
    bus: Connection, member: str, signature: str, *arguments: object, **options: tuple[str, object]
) -> dict[str, Any]:
    """Give the portal's results. Raises PermissionError if the user says no."""
    handle = token()
    sender = bus.unique_name.lstrip(":").replace(".", "_")
    # Listening starts first, since the answer may come before the call returns.
    with subscribe(bus, "Request", "Response", f"{_PATH}/request/{sender}/{handle[1]}") as answers:
        call(
            bus,
            "org.freedesktop.portal.Desktop",
            _PATH,
            f"org.freedesktop.portal.{member}",
            f"{signature}a{{sv}}",
            *arguments,
            options | {"handle_token": handle},
        )
        refused, results = bus.recv_until_filtered(answers, timeout=_USER_SECONDS).body
    if refused:
        raise PermissionError
    return {name: value for name, (_signature, value) in results.items()}
