"""Calls methods over D-Bus."""

from typing import Any

from jeepney import AuthenticationError, DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

Connection = Any  # jeepney ships no types
# KeyError and RuntimeError are how jeepney says that there is no bus it can reach.
BUS_ERRORS = (OSError, KeyError, RuntimeError, AuthenticationError, DBusErrorResponse)


def connect(address: str = "SESSION") -> Connection:
    return open_dbus_connection(address, enable_fds=True, auth_timeout=5)


def reply(
    bus: Connection,
    owner: str,
    path: str,
    member: str,
    signature: str = "",
    *body: object,
    seconds: float = 5,
) -> Any:
    """Call `member`, which is "interface.Method", and give all the values of its reply."""
    interface, _, method = member.rpartition(".")
    message = new_method_call(DBusAddress(path, owner, interface), method, signature or None, body)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=seconds))


def call(bus: Connection, *arguments: Any, seconds: float = 5) -> Any:
    """The first value of a `reply`."""
    return next(iter(reply(bus, *arguments, seconds=seconds)), None)


def ask_bus(bus: Connection, method: str, *names: str) -> Any:
    """Call a method of the bus itself."""
    daemon = "org.freedesktop.DBus"
    return call(
        bus, daemon, "/org/freedesktop/DBus", f"{daemon}.{method}", "s" * len(names), *names
    )
