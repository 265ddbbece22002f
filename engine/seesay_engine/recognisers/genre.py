"""What sort of picture it is: a chat, a floor plan, a meme."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Genre
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    """Low, since a recogniser that can read the thing says more."""
    return 0.01 if genre_of(scene) else 0.0


def recognise(scene: Scene) -> Iterator[Genre]:
    if genre := genre_of(scene):
        yield Genre(genre.name, hedged=not genre.sure)
