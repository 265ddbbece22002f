"""Takes a steady, well-exposed picture, and lets the camera go when it is idle."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from seesay_app.camera.device import Device
from seesay_app.wording import capture as words
from seesay_engine.child import Child, ChildLostError
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.watching.shutter import Shutter
from seesay_engine.pictures.picture import Picture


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
        shutter = Shutter()
        for image in self.frames(source, wait):
            for frame in shutter.see(image, time.monotonic()):
                if frame.reason == "steady":
                    return frame.picture
                if frame.reason == "restless":
                    moving()
        raise SeesayError(words.camera_hung())

    def frames(self, source: str, wait: Callable[[float], None]) -> Iterator[Image.Image]:
        """About ten a second, at the camera's full size, until it goes away."""
        if sys.platform == "darwin" and not Path(source).is_file():
            from seesay_app.camera.macos import await_consent

            await_consent(wait)
        if trouble := self._call("open", source):
            self.close()
            reasons = {
                "none": words.no_camera(),
                "absent": words.camera_absent(source),
                "busy": words.camera_busy(),
                "not-video": words.not_a_video(source),
            }
            raise SeesayError(reasons[trouble])
        while (image := self._call("look")) is not None:
            yield image
            wait(0.07)
        self.close()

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
