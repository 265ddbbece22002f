"""The copied picture, or the copied picture file."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from seesay_app.capture.shot import Shot
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture

_FOCUS_SECONDS = 5
_OFFER_SECONDS = 0.05  # the clipboard is offered just after the focus


def take_file(path: Path) -> Shot:
    return Shot(load_picture(path), path=path)


@contextmanager
def clipboard_access() -> Iterator[None]:
    """Wayland keeps the clipboard for the window with the focus, so take that for a moment."""
    if QGuiApplication.platformName() != "wayland" or QGuiApplication.focusWindow():
        yield
        return
    window = QWidget(None, Qt.WindowType.FramelessWindowHint, windowTitle="Seesay")
    window.resize(1, 1)
    window.show()
    try:
        deadline = time.monotonic() + _FOCUS_SECONDS
        while not QGuiApplication.focusWindow():
            if time.monotonic() > deadline:
                raise SeesayError(words.clipboard_hidden())
            _pause(0.02)
        _pause(_OFFER_SECONDS)
        yield
    finally:
        window.destroy()


def _pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def copy_text(text: str) -> None:
    with clipboard_access():
        QGuiApplication.clipboard().setText(text)


@clipboard_access()
def peek_clipboard() -> Callable[[], Shot]:
    """Look on the interface's thread, and give the slower rest as a function for any thread."""
    copied = QGuiApplication.clipboard().mimeData()
    # Files come first, since a file manager also offers the file's icon as a picture.
    files = (
        [Path(url.toLocalFile()) for url in copied.urls() if url.isLocalFile()] if copied else []
    )
    if files:
        return lambda: take_file(files[0])
    image = QGuiApplication.clipboard().image()
    return lambda: _converted(image)


def _converted(image: QImage) -> Shot:
    if image.isNull():
        raise SeesayError(words.empty_clipboard())
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", (plain.width(), plain.height()), bytes(plain.constBits()))
    return Shot(Picture.from_image(pixels, "clipboard"))
