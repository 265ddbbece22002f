"""Scans a page with SANE's scanimage. It is a program of its own, so none of SANE is linked."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

from seesay_app.wording import scanner as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.files import decode_picture
from seesay_engine.pictures.picture import Picture

Wait = Callable[[float], None]  # may raise to cancel

_DOTS_PER_INCH = 300  # what OCR needs for small print; a scanner takes the nearest that it has
_PATIENCE_SECONDS = 180  # an old scanner warms its lamp up first
_PARKING_SECONDS = 5
# scanimage ends with SANE's status.
_TROUBLES = {3: "busy", 6: "jammed", 7: "empty", 8: "open", 11: "denied"}


class Scanner:
    def __init__(self) -> None:
        self._found = ""  # looking for scanners takes seconds

    def scan(self, name: str = "", wait: Wait = time.sleep) -> Picture:
        """One page, from the scanner with this SANE name, or else from the first."""
        device = name or os.environ.get("SANE_DEFAULT_DEVICE") or self._found or _first(wait)
        self._found = ""
        scan = [f"--device-name={device}", "--format=png", f"--resolution={_DOTS_PER_INCH}"]
        done = _scanimage([*scan, "--mode=Color"], wait)
        if done.returncode and b"--mode" in done.stderr:  # each driver has its own names for them
            done = _scanimage(scan, wait)
        if done.returncode and b"open of device" in done.stderr and b"Invalid" in done.stderr:
            raise SeesayError(words.absent(device))
        if done.returncode:
            raise SeesayError(words.trouble(_TROUBLES.get(done.returncode, "failed")))
        self._found = "" if name else device
        return decode_picture(done.stdout)


def _first(wait: Wait) -> str:
    listed = _scanimage(["--formatted-device-list=%d%n"], wait).stdout
    for name in os.fsdecode(listed).splitlines():
        if not name.startswith("v4l:"):  # a webcam
            return name
    raise SeesayError(words.none())


def _scanimage(options: list[str], wait: Wait) -> subprocess.CompletedProcess[bytes]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            ["scanimage", *options], stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise SeesayError(words.no_sane()) from error
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with process:
        try:
            while time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    output = process.communicate(timeout=0.1)
                    return subprocess.CompletedProcess(options, process.returncode, *output)
                wait(0)
            raise SeesayError(words.trouble("failed"))
        finally:
            if process.returncode is None:
                process.terminate()  # at which it has the scanner stop
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=_PARKING_SECONDS)
                process.kill()
