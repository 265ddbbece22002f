"""What sort of picture it is: a chat, a floor plan, a meme."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Genre
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.scene import Scene


def claim(scene: Scene) -> float:
    """Low, since a recogniser that can read the thing says more."""
    genre = genre_of(scene)
    return 0.01 if genre and not genre.is_final else 0.0


def recognise(scene: Scene) -> Iterator[Genre]:
    genre, system = genre_of(scene), scene.known.screen
    # After a program's name, "a screenshot" would only be in the way.
    if genre and (genre.claim or not (system and system.program)):
        yield Genre(genre.name, genre.hedged)
