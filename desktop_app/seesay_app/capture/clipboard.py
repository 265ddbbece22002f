"""The copied picture, or the copied picture file."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage

from seesay_app.capture.shot import Shot
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture


def take_file(path: Path) -> Shot:
    return Shot(load_picture(path), path=path)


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
