"""The real xdg-desktop-portal, in front of a stand-in for the part that a compositor supplies."""

import threading
from contextlib import suppress

from jeepney import DBusAddress, HeaderFields, MessageType, new_method_return, new_signal

from rig.desktop.session import system_program
from seesay_app.linux.bus import call

_NAME = "org.freedesktop.impl.portal.desktop.rig"
_FAMILY = "org.freedesktop.impl.portal"
_DESCRIPTION = f"""[portal]
DBusName={_NAME}
Interfaces={_FAMILY}.Screenshot;{_FAMILY}.GlobalShortcuts;{_FAMILY}.Access;
UseIn=rig
"""


class Portal:
    """Gives `image` for a screenshot, and binds all shortcuts but those in `withheld`."""

    def __init__(self, session, image):
        self.agrees, self.withheld, self.triggers = True, set(), {}
        self.response = 0  # after binding shortcuts, which GNOME 48.0 leaves unset
        self.saved = session.folder / "Screenshot é 1.png"
        self._session, self._image, self._bus = session, image, session.bus()
        daemon = "org.freedesktop.DBus"
        call(self._bus, daemon, "/org/freedesktop/DBus", f"{daemon}.RequestName", "su", _NAME, 0)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        (session.folder / "rig.portal").write_text(_DESCRIPTION)
        self._front = session.start(
            system_program("xdg-desktop-portal"),
            env={"XDG_DESKTOP_PORTAL_DIR": str(session.folder), "XDG_CURRENT_DESKTOP": "rig"},
        )
        session.await_service("org.freedesktop.portal.Desktop")

    def press(self, action, **options):
        source = DBusAddress(
            "/org/freedesktop/portal/desktop", interface=f"{_FAMILY}.GlobalShortcuts"
        )
        self._bus.send(
            new_signal(source, "Activated", "osta{sv}", (self._handle, action, 0, options))
        )

    def close(self):
        self._session.end(self._front)
        self._closing.set()
        self._thread.join()
        self._bus.close()

    def _serve(self):
        while not self._closing.is_set():
            with suppress(TimeoutError):
                message = self._bus.receive(timeout=0.1)
                if message.header.message_type == MessageType.method_call:
                    method = message.header.fields[HeaderFields.member]
                    self._bus.send(new_method_return(message, *self._reply(method, message.body)))

    def _reply(self, method, body):
        results = {}
        if method == "GetAll":
            return "a{sv}", ({"version": ("u", 1)},)
        if method == "Screenshot" and self.agrees:
            self._image.save(self.saved)
            results = {"uri": ("s", self.saved.as_uri())}
        elif method == "BindShortcuts":
            self._handle = body[1]
            self.triggers = {name: asked["preferred_trigger"][1] for name, asked in body[2]}
            bound = [(name, {}) for name in self.triggers if name not in self.withheld]
            results = {"shortcuts": ("a(sa{sv})", bound)}
        return "ua{sv}", (
            self.response if method == "BindShortcuts" else 0,
            results,
        ) if self.agrees else (1, {})
