"""The calls to a camera's driver, which run in a process that can be killed."""

import time
from pathlib import Path
from typing import Any, Literal

from PIL import Image

Trouble = Literal["none", "absent", "busy", "not-video"]

_MORE_THAN_ANY = 10_000  # a driver answers with the largest size that it has
_BUFFERED_FRAMES = 4


def _cameras() -> list[Any]:
    from cv2_enumerate_cameras import enumerate_cameras, supported_backends

    # The last is the system's native one: DirectShow, Video4Linux or AVFoundation.
    return sorted(enumerate_cameras(supported_backends[-1]), key=lambda camera: camera.index)


class Device:
    def __init__(self) -> None:
        self._source: str | None = None
        self._capture: Any = None
        self._frame: Any = None
        self._played_from: float | None = None
        self._read_at = 0.0

    def names(self) -> list[str]:
        return [camera.name for camera in _cameras()]

    def open(self, source: str) -> Trouble | None:
        """Open a camera by name or number, a video file, or with "" the first camera."""
        import cv2

        if source == self._source:
            return None
        self._source = self._frame = self._capture = self._played_from = None
        if source and not source.isdecimal() and Path(source).exists():
            self._capture = cv2.VideoCapture(str(Path(source).absolute()))
            self._played_from = time.monotonic()
        else:
            cameras = _cameras()
            named = [
                one for place, one in enumerate(cameras) if source in ("", one.name, str(place))
            ]
            if not named:
                return "absent" if cameras or not (source.isdecimal() or source == "") else "none"
            self._capture = cv2.VideoCapture(named[0].index, named[0].backend)
            self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, _MORE_THAN_ANY)
            self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _MORE_THAN_ANY)
            self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        worked, self._frame = self._capture.read()
        if not worked:
            return "not-video" if self._played_from else "busy"
        self._source = source
        return None

    def look(self) -> Image.Image | None:
        """Move on to the present frame. None means that the camera has gone."""
        if self._played_from:
            self._play(time.monotonic() - self._played_from)
        else:
            if time.monotonic() - self._read_at > 0.5:
                for _ in range(_BUFFERED_FRAMES):
                    self._capture.grab()
            worked, self._frame = self._capture.read()
            self._read_at = time.monotonic()
            if not worked:
                return None
        height, width = self._frame.shape[:2]
        return Image.frombytes("RGB", (width, height), self._frame.tobytes(), "raw", "BGR")

    def _play(self, seconds: float) -> None:
        """A video plays in real time, and stays on its last frame."""
        import cv2

        while self._capture.get(cv2.CAP_PROP_POS_MSEC) < seconds * 1000:
            worked, frame = self._capture.read()
            if not worked:
                return
            self._frame = frame
