"""On which side of a picture something is."""

from collections.abc import Iterator, Sequence

import numpy as np

from seesay_engine.facts.answer import Side, Whereabouts
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.jobs.questions.question import content_of, words_in
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.encoder.encode import encode_picture, encode_texts
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

_SIDES: tuple[Side, ...] = ("left", "middle", "right")
_STRIPS = ((0.0, 0.38), (0.31, 0.69), (0.62, 1.0))
# By how much one strip must fit the thing's name better than the others.
_LEAST_LEAD, _SURE_LEAD = 0.008, 0.03
_ROLES = {"button", "link", "field", "box", "menu", "tab", "word", "heading", "line"}


def on_the_page(scene: Scene, page: Sequence[Fact], thing: str) -> list[Whereabouts]:
    """The place of printed words, if they come only once."""
    wanted = content_of(thing) - _ROLES
    # In a photograph, the word "milk" on a list is not where the milk is.
    if kind_of(scene)[0] == "photo" or not wanted:
        return []
    # In a letter, "Where is the meeting?" does not ask for the place of a word.
    if kind_of(scene)[0] != "screenshot" and not content_of(thing) & _ROLES:
        page = [fact for fact in page if _labels(fact, wanted)]
    places = {
        scene.picture.place(word.box)
        for fact in page
        if wanted <= set(words_in(fact.plain_text()))
        for word in getattr(fact, "words", ())
        if min(wanted) in words_in(word.text)
    }
    if len(places) != 1:
        return []
    left, top, right, bottom = places.pop()
    side, level = (min(2, int(ends * 1.5)) for ends in (left + right, top + bottom))
    camera = scene.picture.origin == "camera"
    return [Whereabouts(_SIDES[side], False, camera, ("top", "", "bottom")[level])]


def _labels(fact: Fact, words: set[str]) -> bool:
    labelled = isinstance(fact, Field | Tick) and words <= set(words_in(fact.label))
    return labelled or isinstance(fact, Table)


@shared
def _strips(_scene: Scene) -> dict[int, np.typing.NDArray[np.float32]]:
    return {}


def side_of(scene: Scene, thing: str, stop: Stop) -> Iterator[Whereabouts]:
    """For a thing that is known to be there. Nothing, if it is on no one side."""
    image, vectors = scene.picture.preview, _strips(scene)
    for index, (start, end) in enumerate(_STRIPS):
        stop.check()
        if index not in vectors:
            box = (int(start * image.width), 0, max(1, round(end * image.width)), image.height)
            vectors[index] = encode_picture(
                scene.models, Picture.from_image(image.crop(box))
            ).vector
    name = encode_texts(scene.models, [f"a photo of the {thing}"])[0]
    fits = np.array([vectors[index] @ name for index in range(len(_STRIPS))])
    second, best = np.argsort(fits)[1:]
    if (lead := float(fits[best] - fits[second])) > _LEAST_LEAD:
        yield Whereabouts(_SIDES[best], lead < _SURE_LEAD, scene.picture.origin == "camera")
