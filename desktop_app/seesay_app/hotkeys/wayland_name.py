"""Tells the portal which program this is. From version 1.21 it gives a nameless one no hotkeys."""

from contextlib import suppress

import platformdirs

from seesay_app.launcher import desktop_entry
from seesay_app.linux.bus import BUS_ERRORS, Connection, call
from seesay_engine.errors import SeesayError
from seesay_engine.files import write_whole

_NAME = "seesay"


def register(bus: Connection) -> None:
    """It must be the connection's first call to the portal."""
    with suppress(SeesayError, *BUS_ERRORS):  # portals before 1.19 have no registry, and need none
        # The portal takes only a name that has a desktop entry, which pip does not install.
        own, *others = platformdirs.PlatformDirs("applications", multipath=True).iter_data_paths()
        if not any((folder / f"{_NAME}.desktop").exists() for folder in (own, *others)):
            write_whole(own / f"{_NAME}.desktop", desktop_entry("app"))
        portal = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
        call(bus, *portal, "org.freedesktop.host.portal.Registry.Register", "sa{sv}", _NAME, {})
