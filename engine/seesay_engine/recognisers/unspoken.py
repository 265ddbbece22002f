"""The main words of a picture that has been summed up already. Scripts still get them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from seesay_engine.facts.picture import Writing
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.text.writing import main_text
from seesay_engine.scene.scene import Scene


@dataclass(frozen=True)
class UnspokenWriting(Writing):
    on_request: ClassVar[bool] = True


def unspoken_text(scene: Scene) -> Iterator[Writing]:
    if kind_of(scene)[0] != "blank":
        yield from (UnspokenWriting(**vars(found)) for found in main_text(scene))
