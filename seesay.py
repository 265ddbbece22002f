"""Seesay says what a picture shows, offline. This module is its whole Python interface.

>>> import seesay
>>> seesay.describe("cat.jpg").spoken  # doctest: +SKIP
"""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageOps

from engine.describing import describe as _describing
from engine.describing import description as _description
from engine.editing import edit as _editing
from engine.editing.facts import Change, Edit
from engine.encoding.package import ENCODER as _ENCODER
from engine.errors import SeesayError
from engine.models import Models as _Models
from engine.narration import Narrator as _Narrator
from engine.pictures import files as _files
from engine.pictures.picture import Picture as _Picture
from engine.reading import read as _reading
from engine.reading.text import text_of as _text_of
from engine.version import VERSION as _VERSION

__all__ = [
    "Change",
    "Description",
    "Edit",
    "SeesayError",
    "describe",
    "edit",
    "install_models",
    "read",
]
__version__ = _VERSION

_Source = str | os.PathLike[str] | bytes | Image.Image


@dataclass(frozen=True, kw_only=True)
class Description(_description.Description):
    """The fields of `seesay describe --json`, less `source` and `ms`."""

    spoken: str


def describe(picture: _Source, *, lang: str = "en") -> Description:
    """Describe a picture: a path, a file's bytes or a Pillow image."""
    narrator = _Narrator(_models(), lang)
    facts = list(_describing.describe(_models(), _open(picture)))
    spoken = " ".join(utterance.text for fact in facts for utterance in narrator.fact(fact))
    return Description(**asdict(_description.Description.of(facts)), spoken=spoken)


def read(picture: _Source) -> str:
    """The text of a picture, or of every page of the PDF or TIFF at a path, in reading order."""
    if isinstance(picture, bytes | Image.Image):
        return _text_of(list(_reading.read(_models(), _open(picture))))
    return _text_of(list(_reading.read_file(_models(), Path(picture))))


def edit(picture: _Source, caption: str, *, ocr: bool = False, rewrite: bool = False) -> Edit:
    """Mend the words of a caption that do not fit its picture."""
    return _editing.edit(_models(), _open(picture), caption, ocr=ocr, rewrite=rewrite)


def install_models(progress: Callable[[int, int], None] = lambda _done, _total: None) -> None:
    """Download the picture encoder, 813 megabytes, unless it is installed."""
    if not _models().store.is_current(_ENCODER, thorough=True):
        _models().store.install(_ENCODER, progress)


@cache
def _models() -> _Models:
    return _Models()


def _open(picture: _Source) -> _Picture:
    if isinstance(picture, Image.Image):
        return _Picture.from_image(ImageOps.exif_transpose(picture))
    if isinstance(picture, bytes):
        return _files.decode_picture(picture)
    return _files.load_picture(Path(picture))
