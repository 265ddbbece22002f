"""Takes a command's picture from the screen, a window, a camera, a scanner or the clipboard."""

from contextlib import closing

from seesay_app.camera.camera import Camera
from seesay_app.camera.scanner import Scanner
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_screen, take_window
from seesay_app.capture.shot import Shot
from seesay_app.cli.console import tell
from seesay_app.qt import start_qt


def capture_shot(name: str, device: str | None) -> Shot:
    """`device` is a camera's number or name, a video file, or a scanner's name."""
    if name == "scanner":
        return Shot(Scanner().scan(device or ""))
    if name == "camera":
        with closing(Camera()) as webcam:
            return Shot(webcam.take(device or ""))
    if name == "clipboard":
        start_qt()
        from seesay_app.capture.clipboard import peek_clipboard

        return peek_clipboard()()
    return {"screen": take_screen, "window": take_window}[name](
        open_desktop(lambda word: tell(word()))
    )
