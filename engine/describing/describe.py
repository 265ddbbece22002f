"""The way of a picture: flaws, kind, caption, text, each yielded as soon as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from engine.captioning.caption import caption_of
from engine.describing.facts import Fact, Overview, Writing
from engine.describing.flaws import find_flaws
from engine.describing.kinds import kind_of
from engine.describing.photos_inside import photos_inside, places_of
from engine.editing.edit import LONGEST_CAPTION, edit
from engine.models import Models
from engine.pictures.picture import Picture
from engine.reading.facts import Glance
from engine.reading.glance import glance

# Below this, it may well be a screen or a page, and a scene would be an invention.
_SURELY_A_PHOTO = 0.8
_CAPTION_WORDS = 4


def describe(models: Models, picture: Picture, *, read_text: bool = True) -> Iterator[Fact]:
    flaws = find_flaws(picture)
    if flaws in (("black",), ("blank",)):
        yield Overview("blank", 1.0, picture.origin, flaws)
        if picture.more_pages:
            yield Writing(Glance((), more=True), "", "")
        return
    kind, chance = kind_of(models, picture)
    if kind == "photo":
        photos = {}
        yield Overview(kind, chance, picture.origin, flaws)
        yield caption_of(models, picture, doubtful=bool(flaws) or chance < _SURELY_A_PHOTO)
    else:
        photos = {} if kind == "logo" else photos_inside(models, picture)
        yield Overview(kind, chance, picture.origin, photos=tuple(photos))
        places = places_of(list(photos), picture.image.size)
        for (box, photo), place in zip(photos.items(), places, strict=True):
            caption = caption_of(models, photo, doubtful=bool(find_flaws(photo)))
            yield replace(caption, box=box, place=place)
    if read_text:
        seen = glance(models, picture, photo=kind == "photo", skip=tuple(photos))
        seen = replace(seen, more=seen.more or picture.more_pages)
        lines = [paragraph.text for paragraph in seen.paragraphs]
        raw = "\n".join(lines)
        shown = [picture] if kind == "photo" else list(photos.values())
        if len(shown) == 1:
            lines = [_repaired(models, shown[0], line) for line in lines]
        if raw or seen.more:
            yield Writing(seen, "\n".join(lines), raw)


def _repaired(models: Models, photo: Picture, line: str) -> str:
    """Only a printed caption is mended. Signs and labels are short, in capitals or have figures."""
    words = line.split()
    plain = [word for word in words if word.islower() and word.rstrip(".,").isalnum()]
    if len(plain) < _CAPTION_WORDS or any(map(str.isdigit, words)):
        return line
    return edit(models, photo, line, ocr=True).edited if len(line) <= LONGEST_CAPTION else line
