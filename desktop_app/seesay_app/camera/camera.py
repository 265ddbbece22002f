"""Takes a steady, well-exposed picture, and lets the camera go when it is idle."""

import threading
import time
from collections.abc import Callable
from typing import Any

from seesay_app.camera.device import Device
from seesay_app.wording import capture as words
from seesay_engine.child import Child, ChildLostError
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.watching.motion import is_still
from seesay_engine.pictures.picture import Picture

_STILL_SECONDS = 0.5
_DARK_SECONDS = 2.0  # a camera that has just opened may give black for this long
_DARK_LEVEL = 16
_HINT_SECONDS, _GIVE_UP_SECONDS = 2.5, 6.0


class Camera:
    def __init__(self, *, patience: float = 15, idle: float = 10) -> None:
        self._device = Child(Device)
        self._patience, self._idle = patience, idle
        self._release: threading.Timer | None = None

    def names(self) -> list[str]:
        return list(self._call("names"))

    def take(
        self,
        source: str,
        wait: Callable[[float], None] = time.sleep,
        moving: Callable[[], None] = lambda: None,
    ) -> Picture:
        """`wait` may raise to cancel. `moving` is called once if the view will not settle."""
        if trouble := self._call("open", source):
            self.close()
            reasons = {
                "none": words.no_camera(),
                "absent": words.camera_absent(source),
                "busy": words.camera_busy(),
                "not-video": words.not_a_video(source),
            }
            raise SeesayError(reasons[trouble])
        settled = self._call("look")
        started = still_since = time.monotonic()
        hinted = False
        while True:
            wait(0.08)
            view, now = self._call("look"), time.monotonic()
            if view is None or settled is None:
                self.close()
                raise SeesayError(words.camera_hung())
            if not is_still(settled, view):
                settled, still_since = view, now
                if now - started > _HINT_SECONDS and not hinted:
                    hinted = True
                    moving()
            needed = _DARK_SECONDS if view.mean() < _DARK_LEVEL else _STILL_SECONDS
            if now - still_since >= needed or now - started > _GIVE_UP_SECONDS:
                return Picture.from_image(self._call("frame"), "camera")

    def close(self) -> None:
        self._device.kill()

    def _call(self, method: str, *arguments: object) -> Any:
        if self._release:
            self._release.cancel()
        try:
            return self._device.call(method, *arguments, seconds=self._patience)
        except ChildLostError as error:
            raise SeesayError(words.camera_hung()) from error
        finally:
            if self._release:
                self._release.cancel()
            self._release = threading.Timer(self._idle, self.close)
            self._release.daemon = True
            self._release.start()
