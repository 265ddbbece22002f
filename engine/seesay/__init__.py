"""Seesay says what a picture shows, offline. This module is its whole Python interface.

>>> import seesay
>>> seesay.describe("cat.jpg").spoken  # doctest: +SKIP
"""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from seesay_engine.errors import SeesayError
from seesay_engine.facts import answer as _answer
from seesay_engine.facts import description as _description
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.description import Photo
from seesay_engine.facts.edit import Change, Doubt, Edit
from seesay_engine.facts.fact import Block, Detail
from seesay_engine.facts.fact import Fact as _Fact
from seesay_engine.facts.text import text_of as _text_of
from seesay_engine.jobs.editing import edit as _editing
from seesay_engine.jobs.fields import description_of as _description_of
from seesay_engine.jobs.look import look as _look
from seesay_engine.jobs.pages import read_pages as _read_pages
from seesay_engine.models.encoder.package import ENCODER as _ENCODER
from seesay_engine.models.loaded import Models as _Models
from seesay_engine.pictures import files as _files
from seesay_engine.pictures.picture import Picture as _Picture
from seesay_engine.scene.scene import Scene as _Scene
from seesay_engine.telling.narration import Narrator as _Narrator
from seesay_engine.telling.sentences import tell as _tell
from seesay_engine.version import VERSION as _VERSION

__all__ = [
    "Answer",
    "Block",
    "Change",
    "Contents",
    "Description",
    "Detail",
    "Doubt",
    "Edit",
    "Finding",
    "Match",
    "Photo",
    "SeesayError",
    "ask",
    "check_alt_text",
    "describe",
    "edit",
    "find",
    "install_models",
    "read",
    "read_contents",
]
__version__ = _VERSION

_Path = str | os.PathLike[str]
_Source = _Path | bytes | Image.Image


@dataclass(frozen=True, kw_only=True)
class Description(_description.Description):
    """The fields of `seesay describe --json`, less `source` and `ms`."""

    spoken: str


@dataclass(frozen=True, kw_only=True)
class Answer(_answer.Answer):
    """The fields of `seesay ask --json`, less `source` and `ms`."""

    question: str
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
    wcag: str = ""
    part: str = ""
    basis: str | None = None
    certainty: str | None = None
    alternatives: tuple[str, ...] = ()
    long_description: str | None = None
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Match:
    """The fields of `seesay find --json`."""

    source: str
    score: float
    close: bool
    date: str
    spoken: str


def describe(picture: _Source, *, lang: str = "en", quick: bool = False) -> Description:
    """Describe a picture: a path, a file's bytes or a Pillow image.

    `quick` takes no second look.
    """
    narrator = _Narrator(_models(), lang)
    scene = _scene(picture)
    facts = list(_look(scene, "describe", quick=quick))
    spoken = " ".join(utterance.text for fact in facts for utterance in narrator.fact(fact))
    return Description(**vars(_description_of(scene, facts)), spoken=spoken)


def read(picture: _Source) -> str:
    """The text of a picture, or of every page of a PDF or TIFF, in reading order.

    Text that was left out or may be misread gives a UserWarning.
    """
    facts = _read(picture)
    troubles = (fact for fact in facts if set(fact.warnings()) - {"no-text"})
    for message in dict.fromkeys(map(_tell, troubles)):
        warnings.warn(message, stacklevel=2)
    return _text_of(facts)


def read_contents(picture: _Source) -> Contents:
    """What `read` gives, with its blocks and warnings."""
    return Contents.of(_read(picture))


def edit(picture: _Source, caption: str, *, ocr: bool = False, rewrite: bool = False) -> Edit:
    """Mend the words of a caption that do not fit its picture."""
    if ocr and rewrite:
        raise ValueError("choose ocr or rewrite, not both")
    return _editing.edit(_scene(picture), caption, ocr=ocr, rewrite=rewrite)


def ask(picture: _Source, question: str, *, lang: str = "en") -> Answer:
    """Answer a question about a picture. `answer` is None when Seesay declines.

    A picture that is about to go to another computer gives a UserWarning first.
    """
    from seesay_engine.jobs.questions.conversation import Conversation
    from seesay_engine.telling.answering import answer

    if isinstance(picture, Image.Image):
        conversation = Conversation(_scene(picture))
    else:
        file = _bytes_of(picture)
        conversation = Conversation(_asked(file), pages=lambda: _read(file))
    facts, said = [], []
    narrator = _Narrator(_models(), lang)
    for fact, utterances in answer(_models(), narrator, conversation, question):
        if isinstance(fact, _answer.Leaving):
            warnings.warn(_tell(fact), stacklevel=2)
        facts.append(fact)
        said += [utterance.text for utterance in utterances]
    return Answer(**vars(_answer.Answer.of(facts)), question=question, spoken=" ".join(said))


def find(
    folder: _Path,
    words: str,
    *,
    count: int = 5,
    lang: str = "en",
    progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> list[Match]:
    """The pictures in a folder that best fit the words. New pictures are indexed first."""
    from seesay_engine.jobs.search.indexing import update_index
    from seesay_engine.jobs.search.search import check_words
    from seesay_engine.telling import searching

    check_words(words)
    given, narrator = Path(folder), _Narrator(_models(), lang)
    for done, total, _failed in update_index(_models(), given):
        progress(done, total)
    found = searching.find(_models(), narrator, given, words, count)
    return [Match(**searching.fields(given, *each)) for each in found]


def check_alt_text(*sources: _Path, static: Sequence[_Path] = ()) -> list[Finding]:
    """What is wrong with the alt text of pages, folders or URLs.

    `static` names more folders to find pictures in. What could not be checked gives a UserWarning.
    """
    from seesay_engine.alt_text.audit import audit
    from seesay_engine.alt_text.wording.reports import summary

    names = [os.fspath(source) for source in sources]
    result = audit(_models(), names, static=[Path(folder) for folder in static])
    problems = [f"{failure.source}: {failure.error}" for failure in result.failures]
    if problems or result.missing_model:
        raise SeesayError("\n".join(problems) or result.missing_model)
    if result.skipped or not result.images:
        warnings.warn(" ".join(summary(result)), stacklevel=2)
    return [Finding(**finding.fields()) for finding in result.findings]


def install_models(progress: Callable[[int, int], None] = lambda _done, _total: None) -> None:
    """Download the picture encoder, 813 megabytes, unless it is installed."""
    if not _models().store.is_current(_ENCODER, thorough=True):
        _models().store.install(_ENCODER, progress)


@cache
def _models() -> _Models:
    return _Models()


@lru_cache(maxsize=1)
def _asked(file: bytes) -> _Scene:
    """Further questions about one file share what the model saw."""
    return _scene(file)


def _read(picture: _Source) -> list[_Fact]:
    if isinstance(picture, Image.Image):
        return list(_look(_scene(picture), "read"))
    return list(_read_pages(_models(), _bytes_of(picture)))


def _scene(picture: _Source) -> _Scene:
    return _Scene(_models(), _open(picture))


def _open(picture: _Source) -> _Picture:
    if isinstance(picture, Image.Image):
        return _Picture.from_image(ImageOps.exif_transpose(picture))
    return _files.decode_picture(_bytes_of(picture))


def _bytes_of(file: _Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else _files.read_bytes(Path(file))
