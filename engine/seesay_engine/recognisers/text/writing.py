"""The main words of a picture, to go with its description."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Doubt, Glance, Paragraph
from seesay_engine.models.translation.detection import language_of
from seesay_engine.reading.doubts import Doubts
from seesay_engine.recognisers.editor.clauses import applied
from seesay_engine.recognisers.editor.mending import LONGEST_CAPTION, misread_words
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.photos import photos_inside
from seesay_engine.recognisers.text.glance import glance
from seesay_engine.scene.scene import Scene

_CAPTION_WORDS = 4


def main_text(scene: Scene) -> Iterator[Writing]:
    is_photo, photos = kind_of(scene)[0] == "photo", photos_inside(scene)
    seen = glance(scene, photo=is_photo, skip=tuple(photos))
    seen = replace(seen, more=seen.more or scene.picture.more_pages)
    lines = [paragraph.text for paragraph in seen.paragraphs]
    raw = "\n".join(lines)
    shown = [scene] if is_photo else list(photos.values())
    if len(shown) == 1:
        lines = [_repaired(shown[0], line) for line in lines]
    if raw or seen.more:
        yield Writing(seen, "\n".join(lines), raw)


def later_pages(scene: Scene) -> Iterator[Writing]:
    if scene.picture.more_pages:
        yield Writing(Glance((), more=True), "", "")


def signs(scene: Scene) -> Iterator[Paragraph | Doubt]:
    doubts = Doubts(sparse=True)
    for paragraph in glance(scene, photo=True).paragraphs:
        yield paragraph
        yield from doubts.about(paragraph.words)


def label(scene: Scene) -> Iterator[Writing]:
    """The words of a logo or a button, read as print whatever the picture looks like."""
    seen = glance(scene, photo=False)
    text = "\n".join(paragraph.text for paragraph in seen.paragraphs)
    yield Writing(seen, text, text)


def _repaired(photo: Scene, line: str) -> str:
    """Only a printed caption is mended. Signs and labels are short, in capitals or have figures."""
    words = line.split()
    plain = [word for word in words if word.islower() and word.rstrip(".,").isalnum()]
    if len(plain) < _CAPTION_WORDS or any(map(str.isdigit, words)) or len(line) > LONGEST_CAPTION:
        return line
    if language_of(photo.models, line) != "en":
        return line
    return applied(line, misread_words(photo, line))
