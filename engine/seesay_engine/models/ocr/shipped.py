"""Opens the recogniser inside the rapidocr package, without the cost of importing it."""

from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seesay_engine.errors import SeesayError
from seesay_engine.files import write_whole
from seesay_engine.home import cache_folder
from seesay_engine.models import wording as words
from seesay_engine.models.sessions import LOAD_ERRORS, Session, open_session

RECOGNISER = "PP-OCRv6_rec_small.onnx"
_REWRITING = 2  # raise this when `quickened` changes


def rapidocr_model(name: str) -> Path:
    package = find_spec("rapidocr")
    folder = Path(package.origin).parent if package and package.origin else Path("rapidocr")
    return folder / "models" / name


def open_recogniser() -> Session:
    """With one thread: lines side by side use the cores better than threads within one."""
    original = rapidocr_model(RECOGNISER)
    try:
        return _open_quickened(original)
    except (*LOAD_ERRORS, OSError) as error:
        raise SeesayError(words.shipped_model_unusable(str(original.parent))) from error


def _open_quickened(original: Path) -> Session:
    kept = cache_folder() / f"{original.stem}-{original.stat().st_size}-{_REWRITING}.onnx"
    with suppress(*LOAD_ERRORS):
        return open_session(kept, 1, arena=False)
    from google.protobuf.message import DecodeError

    from seesay_engine.models.ocr.quicken import quickened

    try:
        write_whole(kept, quickened(original))
    except (SeesayError, DecodeError):
        # A full disk must not stop a reading, and a damaged original is named by opening it.
        return open_session(original, 1, arena=False)
    return open_session(kept, 1, arena=False)


def as_input(pixels: NDArray[np.uint8]) -> dict[str, NDArray[np.float32]]:
    """Every PP-OCR model takes planes of blue, green and red, from -1 to 1."""
    planes = pixels[:, :, ::-1].transpose(2, 0, 1)[None].astype(np.float32, order="C")
    planes *= 2 / 255
    planes -= 1
    return {"x": planes}
