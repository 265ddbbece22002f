"""Sessions of the ScreenCast and RemoteDesktop portals. Consent to each kind is asked once."""

import io
import json
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from PIL import Image

from seesay_app.linux.portal import call_portal, open_portal, request, start_session
from seesay_engine.errors import SeesayError
from seesay_engine.files import write_whole
from seesay_engine.home import data_folder
from seesay_engine.pictures.boxes import holds
from seesay_engine.pictures.picture import Box

Kind = Literal["screen", "window", "pointer"]

# A frame is taken only when it is wanted, so a session costs nothing between pictures.
_ONE_FRAME = (
    "--quiet pipewiresrc fd=0 path={node} num-buffers=1 ! videoconvert ! video/x-raw,format=RGB"
    " ! pngenc compression-level=0 ! fdsink"
)
_FRAME_SECONDS, _EVENT_SECONDS = 10, 0.1
_MONITORS, _WINDOWS, _POINTER, _UNTIL_REVOKED, _LEFT_BUTTON = 1, 2, 2, 2, 0x110
_FORMAT = 1


def has_gstreamer() -> bool:
    with suppress(OSError, subprocess.SubprocessError):
        for element in ("pipewiresrc", "videoconvert", "pngenc"):
            subprocess.run(["gst-inspect-1.0", "--exists", element], check=True, timeout=60)
        return True
    return False


class Cast:
    """For one thread at a time. It raises what the bus raises, and OSError for a lost frame."""

    def __init__(self, kind: Kind, asking: Callable[[], None]) -> None:
        self._bus = open_portal()
        try:
            self._start(kind, asking)
        except BaseException:
            self.close()
            raise

    def frame(self, node: int) -> Image.Image:
        remote = call_portal(self._bus, "ScreenCast.OpenPipeWireRemote", "oa{sv}", self._handle, {})
        command = ["gst-launch-1.0", *_ONE_FRAME.format(node=node).split()]
        with remote, suppress(subprocess.SubprocessError):
            taken = subprocess.run(
                command, stdin=remote, capture_output=True, timeout=_FRAME_SECONDS, check=True
            )
            return Image.open(io.BytesIO(taken.stdout)).convert("RGB")
        raise OSError

    def click(self, point: tuple[int, int]) -> None:
        for node, box in self.streams.items():
            if holds(box, point):
                place = float(point[0] - box.left), float(point[1] - box.top)
                # The first motion only makes the session's pointer, which programs must then find.
                for _motion in range(2):
                    self._notify("PointerMotionAbsolute", "udd", node, *place)
                for down in (1, 0):
                    self._notify("PointerButton", "iu", _LEFT_BUTTON, down)
                return
        raise PermissionError  # the user shared another monitor

    def close(self) -> None:
        self._bus.close()

    def _notify(self, event: str, signature: str, *values: object) -> None:
        member = f"RemoteDesktop.Notify{event}"
        call_portal(self._bus, member, f"oa{{sv}}{signature}", self._handle, {}, *values)
        time.sleep(_EVENT_SECONDS)

    def _start(self, kind: Kind, asking: Callable[[], None]) -> None:
        bus, portal = self._bus, "RemoteDesktop" if kind == "pointer" else "ScreenCast"
        self._handle = handle = start_session(bus, portal)
        again: dict[str, Any] = {"persist_mode": ("u", _UNTIL_REVOKED)}
        with suppress(OSError, ValueError, LookupError, TypeError):  # the desktop then asks anew
            again["restore_token"] = ("s", str(json.loads(_consent(kind).read_bytes())["token"]))
        if kind == "pointer":
            request(bus, f"{portal}.SelectDevices", "o", handle, types=("u", _POINTER), **again)
        sources: dict[str, Any] = {
            "types": ("u", _WINDOWS if kind == "window" else _MONITORS),
            "multiple": ("b", kind != "window"),
            # Which window is wanted differs each time.
            **(again if kind == "screen" else {}),
        }
        request(bus, "ScreenCast.SelectSources", "o", handle, **sources)
        started = request(bus, f"{portal}.Start", "os", handle, "", asking=asking)
        if kind == "pointer" and not started.get("devices", 0) & _POINTER:
            raise PermissionError
        if token := started.get("restore_token"):
            with suppress(SeesayError):
                write_whole(
                    _consent(kind), json.dumps({"format": _FORMAT, "token": token}).encode()
                )
        self.streams: dict[int, Box] = {}  # by PipeWire's node
        for node, about in started["streams"]:
            left, top = about["position"][1] if "position" in about else (0, 0)
            width, height = about["size"][1] if "size" in about else (1, 1)
            self.streams[node] = Box(left, top, left + width, top + height)


def _consent(kind: Kind) -> Path:
    return data_folder() / f"{kind}-consent.json"
