"""Describes a diagram by its size, its start and its first links."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.scene.figure import words_of_figure
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_LEAST_CHANCE = 0.3  # the links that are found bear it out
_MOST_START_WORDS = 6
_MOST_WORDS = 35  # before no further link is begun


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("diagram")
    return chance if chance > _LEAST_CHANCE and genre_of(scene) else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    from seesay_engine.recognisers.diagram.graph import diagram_in  # it loads OpenCV

    if found := diagram_in(scene):
        count = words = 0
        while count < len(found.links) and words < _MOST_WORDS:
            words += len(found.links[count].plain_text().split())
            count += 1
        genre = genre_of(scene)
        name = genre.name if genre and genre.group == "diagram" else found.name
        # The first link names the start again.
        start = found.start * (len(found.start.split()) <= _MOST_START_WORDS)
        yield replace(found, name=name, start=start, told=count)
        yield words_of_figure(scene)
