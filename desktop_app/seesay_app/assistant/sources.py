"""Takes a picture from the desktop, the camera, a scanner or the clipboard."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.presence import Presence
from seesay_app.camera.camera import Camera
from seesay_app.camera.scanner import Scanner
from seesay_app.capture.clipboard import peek_clipboard
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import take_screen, take_window
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import capture as words
from seesay_app.wording.scanner import scanning

Take = Callable[[Job], Shot]

_FROM_DESKTOP = {"screen": take_screen, "window": take_window}


@dataclass(eq=False)
class Sources:
    desktop: Desktop
    camera: Camera
    presence: Presence
    preferences: Preferences
    announcer: Announcer
    scanner: Scanner = field(default_factory=Scanner)

    def named(self, name: str) -> Take:
        """Call this on the interface's thread, and what it gives on a request's."""
        if name == "clipboard":
            finish = peek_clipboard()
            return lambda _job: finish()
        devices = {"camera": self.take_camera, "scanner": self.take_scan}
        return devices.get(name) or partial(self.take_desktop, name=name)

    def take_desktop(self, job: Job, name: str) -> Shot:
        with self.presence.aside(job):
            return _FROM_DESKTOP[name](self.desktop)

    def take_camera(self, job: Job) -> Shot:
        hint = partial(job.post, partial(self.announcer.tell, words.hold_still))
        return Shot(self.camera.take(self.preferences.settings.camera, job.wait, hint))

    def take_scan(self, job: Job) -> Shot:
        job.post(partial(self.announcer.tell, scanning))
        return Shot(self.scanner.scan(wait=job.wait))
