"""Windows Graphics Capture, which sees under a screen curtain, where GDI gives black.

It runs in a process of its own, one grab at a time: dxcam hands every caller the same camera for
an output, and a grab can wait for ever when no frame comes.
"""

import os
import time
from collections.abc import Callable

from PIL import Image

from seesay_app.log import log_failure
from seesay_engine.child import Child
from seesay_engine.pictures.picture import Box

_START_SECONDS = 15.0
_REST_SECONDS = 60  # after a failure, so that each picture does not wait for the same one


class _Outputs:
    def __init__(self) -> None:
        os.environ.setdefault("DXCAM_WINRT_CURSOR_CAPTURE", "0")
        import dxcam

        self._dxcam = dxcam

    def start(self) -> None:
        """Being made is all that it takes."""

    def grab(self, area: Box) -> Image.Image:
        for device, outputs in enumerate(self._dxcam.DXFactory().outputs):
            for number, output in enumerate(outputs):
                output.update_desc()
                edges = output.desc.DesktopCoordinates
                left, top = edges.left, edges.top
                if left <= area.left < edges.right and top <= area.top < edges.bottom:
                    part = (area.left - left, area.top - top, area.right - left, area.bottom - top)
                    with self._dxcam.create(
                        device, number, max_buffer_len=1, backend="winrt"
                    ) as camera:
                        for _ in range(20):
                            if (frame := camera.grab(part)) is not None:
                                return Image.fromarray(frame)
                            time.sleep(0.02)
        raise OSError("no frame")


class GraphicsCapture:
    def __init__(self, driver: Callable[[], object] = _Outputs, seconds: float = 2) -> None:
        self._child, self._seconds = Child(driver), seconds
        self._resting_until = 0.0

    def grab(self, area: Box) -> Image.Image | None:
        """None where it does not work, as in a remote session."""
        if time.monotonic() < self._resting_until:
            return None
        try:
            self._child.call("start", seconds=_START_SECONDS)
            image: Image.Image = self._child.call("grab", area, seconds=self._seconds)
        except Exception as error:  # it fails in many ways
            log_failure(error)
            self._child.kill()  # a new one also sees monitors that have come or gone
            self._resting_until = time.monotonic() + _REST_SECONDS
            return None
        return image
