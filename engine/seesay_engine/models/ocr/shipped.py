"""Opens the models inside the rapidocr package, without the cost of importing it."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seesay_engine.errors import SeesayError
from seesay_engine.models import wording as words
from seesay_engine.models.sessions import LOAD_ERRORS, Session, open_session

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"


def open_shipped(name: str, threads: int | None = None) -> Session:
    package = find_spec("rapidocr")
    folder = Path(package.origin).parent if package and package.origin else Path("rapidocr")
    try:
        return open_session(folder / "models" / name, threads, arena=False)
    except LOAD_ERRORS as error:
        raise SeesayError(words.shipped_model_unusable(str(folder / "models"))) from error


def as_input(pixels: NDArray[np.uint8]) -> dict[str, NDArray[np.float32]]:
    """Every PP-OCR model takes planes of blue, green and red, from -1 to 1."""
    planes = pixels[:, :, ::-1].transpose(2, 0, 1)[None].astype(np.float32, order="C")
    planes *= 2 / 255
    planes -= 1
    return {"x": planes}
