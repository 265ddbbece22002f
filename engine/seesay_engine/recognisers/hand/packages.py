"""The print of a pack, a medicine or a book's cover."""

import math
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.lines import Line
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.glance import glance, is_a_scene
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.signs import may_hold_words

# Chosen on groceries, medicines and COCO's photographs.
_LEAST_PACK_CHANCE, _LEAST_PACK_FIT = 0.9, 0.085
_LEAST_MEDICINE_CHANCE = 0.45
_LEAST_NEARNESS = 0.3
# A lid or the back of a box looks like little, so it is known by its date or its directions.
_LEAST_TRIED_CHANCE, _TRIAL_CLAIM = 0.1, 0.02
_MOST_TRIED_LINES = {"photo": 8, "document": 30}  # about as many as would be read anyway


def is_pack(scene: Scene) -> bool:
    look, groups = glance(scene), ("package", "medicine")
    fit = max(each.fit for each in look.ranked(*groups))
    return look.chance(*groups) > _LEAST_PACK_CHANCE and fit > _LEAST_PACK_FIT


def is_medicine(scene: Scene) -> bool:
    return glance(scene).chance("medicine") > _LEAST_MEDICINE_CHANCE


@shared
def front_lines(scene: Scene) -> list[Line]:
    """Those nearest the middle, in reading order. The others are on the shelf behind."""
    return [line for line in scene.page.lines if _nearness(scene, line.box)]


def _nearness(scene: Scene, box: Box) -> float:
    width, height = scene.picture.image.size
    x, y = (box.left + box.right) / 2 / width, (box.top + box.bottom) / 2 / height
    nearness = math.exp(-((math.hypot(x - 0.5, (y - 0.5) / 2) / 0.3) ** 2))
    return nearness if nearness > _LEAST_NEARNESS else 0


def _is_cover(scene: Scene) -> bool:
    return (genre := genre_of(scene)) is not None and genre.group == "cover"


def claim(scene: Scene) -> float:
    kind, look = kind_of(scene)[0], glance(scene)
    if (kind == "photo" and is_pack(scene)) or _is_cover(scene):
        return look.chance("package", "medicine", "cover")
    if (genre := genre_of(scene)) and "nutrition" in genre.name:
        return _TRIAL_CLAIM
    if kind not in ("photo", "document") or (kind == "photo" and not may_hold_words(scene)):
        return 0.0
    likely = look.chance("package", "medicine", "code") > _LEAST_TRIED_CHANCE
    if not likely and kind == "photo" and is_a_scene(scene):
        return 0.0
    most = _MOST_TRIED_LINES[kind]
    return _TRIAL_CLAIM if likely or len(scene.page.strips) <= most else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    # Their many patterns take longer to compile than a photograph should wait.
    from seesay_engine.reading.quotes import Print
    from seesay_engine.recognisers.hand.pack_print import label_of, name_of, nutrition_of
    from seesay_engine.recognisers.hand.stamps import stamped_dates
    from seesay_engine.recognisers.papers.directions import medicine_label

    page, medicine = Print(scene.page.rows, scene.picture.image.size), is_medicine(scene)
    if _is_cover(scene):
        if name := name_of(page, None, lambda cell: 1.0):
            yield page.writing(name)
        return
    label, panel = label_of(page, medicine=medicine), nutrition_of(page)
    if directions := medicine_label(page, looks_like_one=medicine):
        yield replace(directions, named=medicine)
        yield from [replace(label, medicine=True, strength=None)] * bool(label.dates)
        return
    dated = any(each.expiry for each in label.dates) or (
        label.dates and kind_of(scene)[0] == "photo"
    )
    if not (is_pack(scene) or medicine or dated or panel):
        return
    name = panel or name_of(page, label.strength, lambda cell: _nearness(scene, cell.cells[0].box))
    if name:
        yield page.writing(name)
    if not label.dates and is_pack(scene):
        label = replace(label, dates=stamped_dates(scene.page))
    if name or label.strength or label.dates:
        yield label
