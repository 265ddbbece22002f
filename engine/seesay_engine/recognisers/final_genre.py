"""A genre that no reading will improve on, and that so need not wait for any."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Genre
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    genre = genre_of(scene)
    return float(bool(genre and genre.is_final))


def recognise(scene: Scene) -> Iterator[Genre]:
    if genre := genre_of(scene):
        yield Genre(genre.name, genre.hedged)
