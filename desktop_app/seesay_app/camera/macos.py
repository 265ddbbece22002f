"""Waits for consent to the camera. OpenCV asks macOS for it, but fails without waiting."""

import time
from collections.abc import Callable

from AVFoundation import AVCaptureDevice, AVMediaTypeVideo

from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError

_UNDECIDED, _ALLOWED = 0, 3  # of AVAuthorizationStatus
_USER_SECONDS = 180


def await_consent(wait: Callable[[float], None]) -> None:
    def status() -> int:
        return int(AVCaptureDevice.authorizationStatusForMediaType_(AVMediaTypeVideo))

    if status() == _UNDECIDED:
        AVCaptureDevice.requestAccessForMediaType_completionHandler_(
            AVMediaTypeVideo, lambda _allowed: None
        )
    deadline = time.monotonic() + _USER_SECONDS
    while status() == _UNDECIDED and time.monotonic() < deadline:
        wait(0.2)
    if status() != _ALLOWED:
        raise SeesayError(words.camera_not_allowed())
