"""Describes the photographs of a PDF's page, each in its place among the text."""

from collections.abc import Iterable, Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.structure import Field, Illustration, Table, Tick
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.caption.caption import caption_of
from seesay_engine.scene.photos import photographs_in
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.texture import is_rendered


def with_illustrations(scene: Scene, facts: Iterable[Fact]) -> Iterator[Fact]:
    """Words that are printed on a photograph are still read."""
    picture = scene.picture
    drawn = isinstance(picture, PdfPage) and picture.layer.drawings and is_rendered(picture)
    waiting = dict(photographs_in(scene)) if drawn else {}

    def described(box: Box) -> Illustration:
        caption = caption_of(waiting.pop(box))
        text = "" if caption.certainty == "unsure" else caption.text
        return Illustration(text, picture.place(box), hedged=caption.certainty != "sure")

    for fact in facts:
        if isinstance(fact, Paragraph | Table | Field | Tick):
            left, top, right, _ = fact.place
            places = {box: picture.place(box) for box in waiting}
            over = [
                b
                for b, at in places.items()
                if at.top < top and left < at.right and at.left < right
            ]
            yield from map(described, over)
        yield fact
    yield from map(described, list(waiting))
