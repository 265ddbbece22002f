"""Seesay says what a picture shows, offline. This module is its whole Python interface.

>>> import seesay
>>> seesay.describe("cat.jpg").spoken  # doctest: +SKIP
"""

import os
import warnings
from collections.abc import Callable, Sequence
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
    "Finding",
    "SeesayError",
    "check_alt_text",
    "describe",
    "edit",
    "install_models",
    "read",
]
__version__ = _VERSION

_Path = str | os.PathLike[str]
_Source = _Path | bytes | Image.Image


@dataclass(frozen=True, kw_only=True)
class Description(_description.Description):
    """The fields of `seesay describe --json`, less `source` and `ms`."""

    spoken: str


@dataclass(frozen=True, kw_only=True)
class Finding:
    """The fields of `seesay alt check --json`."""

    file: str
    line: int
    src: str
    alt: str | None
    rule: str
    severity: str
    message: str
    suggestion: str | None


def describe(picture: _Source, *, lang: str = "en") -> Description:
    """Describe a picture: a path, a file's bytes or a Pillow image."""
    narrator = _Narrator(_models(), lang)
    facts = list(_describing.describe(_models(), _open(picture)))
    spoken = " ".join(utterance.text for fact in facts for utterance in narrator.fact(fact))
    return Description(**asdict(_description.Description.of(facts)), spoken=spoken)


def read(picture: _Source) -> str:
    """The text of a picture, or of every page of a PDF or TIFF, in reading order."""
    if isinstance(picture, Image.Image):
        return _text_of(_reading.read(_models(), _open(picture)))
    return _text_of(_reading.read_pages(_models(), _bytes_of(picture)))


def edit(picture: _Source, caption: str, *, ocr: bool = False, rewrite: bool = False) -> Edit:
    """Mend the words of a caption that do not fit its picture."""
    if ocr and rewrite:
        raise ValueError("choose ocr or rewrite, not both")
    return _editing.edit(_models(), _open(picture), caption, ocr=ocr, rewrite=rewrite)


def check_alt_text(*sources: _Path, static: Sequence[_Path] = ()) -> list[Finding]:
    """What is wrong with the alt text of pages, folders or URLs.

    `static` names more folders to find pictures in. What could not be checked gives a UserWarning.
    """
    from engine.alt_text.audit import audit
    from engine.wording.alt_reports import summary

    names = [os.fspath(source) for source in sources]
    result = audit(_models(), names, static=[Path(folder) for folder in static])
    problems = [f"{failure.source}: {failure.error}" for failure in result.failures]
    if problems or result.missing_model:
        raise SeesayError("\n".join(problems) or result.missing_model)
    if result.gaps or not result.images:
        warnings.warn(" ".join(summary(result)), stacklevel=2)
    return [Finding(**finding.fields()) for finding in result.findings]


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
    return _files.decode_picture(_bytes_of(picture))


def _bytes_of(file: _Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else _files.read_bytes(Path(file))
