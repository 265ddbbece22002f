"""The first thing said of a picture: its kind, its flaws and how many photographs it holds."""

from collections.abc import Iterator

from seesay_engine.facts.picture import Overview
from seesay_engine.recognisers.flaws import flaws_of
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.papers.looks import paper_at_a_glance
from seesay_engine.recognisers.photos import photos_inside
from seesay_engine.recognisers.upright import upright
from seesay_engine.scene.scene import Scene


def overview(scene: Scene) -> Iterator[Overview]:
    kind, chance = kind_of(scene)
    flaws = flaws_of(scene) if kind in ("photo", "blank") else ()
    if kind == "photo" and upright(scene) is not scene:
        flaws += ("sideways",)
    photos = tuple(photos_inside(scene))
    yield Overview(kind, chance, scene.picture.origin, flaws, photos, paper_at_a_glance(scene))
