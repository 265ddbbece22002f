"""A program's controls, as a screen reader finds them on the accessibility bus."""

from contextlib import suppress
from dataclasses import dataclass

from jeepney import DBusErrorResponse

from seesay_app.linux.bus import ask_bus, call, connect

_ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_FOCUSABLE, _FOCUSED, _SHOWING = 1 << 11, 1 << 12, 1 << 25
_LABELLED_BY = 2


@dataclass(frozen=True)
class Control:
    path: str
    role: str
    name: str
    state: int

    @property
    def focusable(self):
        return bool(self.state & _FOCUSABLE)

    @property
    def showing(self):
        return bool(self.state & _SHOWING)


class Controls:
    def __init__(self, session, process):
        with session.bus() as bus:
            self._bus = connect(
                call(bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
            )
        self._process, self._owner = process, None
        self._roles = {}

    def walk(self, path=_ROOT, skip=("menu bar", "list", "combo box")):
        """Every control, without the insides of those whose role is in `skip`."""
        self._owner = self._owner or self._find_owner()
        with suppress(DBusErrorResponse):  # a control may go while it is looked at
            for _owner, child in (
                self._ask(path, f"{_ACCESSIBLE}.GetChildren") if self._owner else ()
            ):
                control = self._control(child)
                yield control
                if control.role not in (*skip, "label", "push button", "text", "page tab list"):
                    yield from self.walk(child, skip)

    def find(self, role):
        return next((control for control in self.walk() if control.role == role), None)

    def focused(self):
        found = [control for control in self.walk() if control.state & _FOCUSED]
        return self.label(found[-1]) if found else None

    def label(self, control):
        """What names a control; a combo box's own name is only its value."""
        if control.role != "combo box":
            return control.name
        relations = dict(self._ask(control.path, f"{_ACCESSIBLE}.GetRelationSet"))
        return " ".join(self._control(path).name for _, path in relations.get(_LABELLED_BY, ()))

    def text(self, control):
        return self._ask(control.path, "org.a11y.atspi.Text.GetText", "ii", 0, -1)

    def caret(self, control):
        getter = "org.freedesktop.DBus.Properties.Get"
        return self._ask(control.path, getter, "ss", "org.a11y.atspi.Text", "CaretOffset")[1]

    def close(self):
        self._bus.close()

    def _control(self, path):
        name = self._ask(path, "org.freedesktop.DBus.Properties.Get", "ss", _ACCESSIBLE, "Name")[1]
        if path not in self._roles:
            self._roles[path] = self._ask(path, f"{_ACCESSIBLE}.GetRoleName")
        return Control(path, self._roles[path], name, self._ask(path, f"{_ACCESSIBLE}.GetState")[0])

    def _ask(self, path, member, *arguments):
        return call(self._bus, self._owner, path, member, *arguments, seconds=60)

    def _find_owner(self):
        for name in ask_bus(self._bus, "ListNames"):
            with suppress(DBusErrorResponse, TimeoutError):
                ours = ask_bus(self._bus, "GetConnectionUnixProcessID", name) == self._process
                # On GNOME, the GTK that Qt loads for its theme has an empty tree of its own.
                if ours and call(self._bus, name, _ROOT, f"{_ACCESSIBLE}.GetChildren"):
                    return name
        return None
