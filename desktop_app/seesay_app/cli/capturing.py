"""Takes a command's picture from the screen, the active window, a camera or the clipboard."""

from contextlib import closing

from seesay_app.camera.camera import Camera
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_screen, take_window
from seesay_app.capture.shot import Shot
from seesay_app.qt import start_qt
from seesay_engine.pictures.picture import Picture


def capture(name: str, camera: str | None) -> Picture:
    return capture_shot(name, camera).picture


def capture_shot(name: str, camera: str | None) -> Shot:
    """`camera` is a camera's number or name, or a video file."""
    if name == "camera":
        with closing(Camera()) as webcam:
            return Shot(webcam.take(camera or ""))
    if name == "clipboard":
        start_qt()
        from seesay_app.capture.clipboard import peek_clipboard

        return peek_clipboard()()
    return {"screen": take_screen, "window": take_window}[name](open_desktop())
