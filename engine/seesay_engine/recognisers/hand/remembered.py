"""Knows a thing that the user has named, by its look and by the marks on it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.hand.belongings import Belongings
from seesay_engine.recognisers.hand.marks import marks_on, marks_shared
from seesay_engine.recognisers.hand.packages import front_lines, is_medicine, is_pack
from seesay_engine.scene.flaws import is_blank
from seesay_engine.scene.scene import Scene

# Cosines. Shared marks add to one, by the logarithm of how far they outnumber chance.
_ALIKE, _SAME, _CLOSE = 0.72, 0.88, 0.015
_BY_CHANCE, _WORTH = 6, 0.07
_AGREEING, _SWAPPED = 0.015, 0.12
_LEGIBLE = 0.9
_MOST_VIEWS = 10


@dataclass(frozen=True)
class Remembered(Fact):
    """Never more than a likeness: two flavours of one brand differ by a word."""

    names: tuple[str, ...]  # one, or two that cannot be told apart


@dataclass(frozen=True)
class Unremembered(Fact):
    """The user's things cannot be loaded, which must not cost them the description."""

    why: SeesayError


def claim(scene: Scene) -> float:
    return float(not is_blank(scene))


def recognise(scene: Scene) -> Iterator[Remembered | Unremembered]:
    try:
        scores = likenesses(scene, Belongings())
    except SeesayError as error:
        yield Unremembered(error)
        return
    best = sorted(scores, key=lambda name: -scores[name])[:2]
    if best and scores[best[0]] > _SAME and not is_medicine(scene):
        yield Remembered(tuple(name for name in best if scores[name] > scores[best[0]] - _CLOSE))


def words_on(scene: Scene) -> list[str]:
    """Those on the front of a pack."""
    lines = front_lines(scene) if is_pack(scene) else []
    text = " ".join(line.text for line in lines if line.confidence > _LEGIBLE)
    return sorted(set(re.findall(r"[^\W\d_]{4,}", text.casefold())))


def _agreement(learnt: list[str], seen: list[str]) -> float:
    """A word may go unread. But where each has a word that the other lacks, it is a sibling."""
    from rapidfuzz.fuzz import partial_ratio

    same = np.array([[partial_ratio(old, new) > 75 for new in seen] for old in learnt], bool)
    found, known = same.any(1), same.any(0)
    return float(_AGREEING * found.sum() - _SWAPPED * (not found.all() and not known.all()))


def likenesses(scene: Scene, belongings: Belongings) -> dict[str, float]:
    if not (views := belongings.views()):
        return {}
    cosines = np.einsum("vw,w->v", [view.vector for view in views], scene.encoding.vector)
    likely = [index for index in np.argsort(-cosines)[:_MOST_VIEWS] if cosines[index] > _ALIKE]
    marks = marks_on(scene.picture.preview) if likely else b""
    scores: dict[str, float] = {}
    for index in likely:
        number, name, _, words = views[index]
        shared = max(_BY_CHANCE, marks_shared(marks, belongings.marks(number)))
        score = float(cosines[index]) + _WORTH * math.log(shared / _BY_CHANCE)
        if words and score > _SAME - _AGREEING * len(words):
            score += _agreement(words, words_on(scene))
        scores[name] = max(score, scores.get(name, 0))
    return scores
