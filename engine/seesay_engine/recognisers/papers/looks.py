"""What a glance tells of a paper, before any of it is read."""

from collections.abc import Mapping

from seesay_engine.facts.picture import Paper
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.likeness import looks_like
from seesay_engine.recognisers.text.signs import may_hold_words
from seesay_engine.scene.scene import Scene

# For each kind, the chance of being no paper above which a picture is not read as one.
_NO_PAPER = {"document": 1.0, "photo": 0.25, "screenshot": 0.3, "drawing": 0.3, "logo": 0.3}


def may_be_paper(scene: Scene) -> bool:
    kind = kind_of(scene)[0]
    if kind not in _NO_PAPER or (kind == "photo" and not may_hold_words(scene)):
        return False
    return looks_like(scene, "paper")[""] <= _NO_PAPER[kind]


def paper_at_a_glance(scene: Scene) -> Paper | None:
    return named_by_looks(looks_like(scene, "paper")) if kind_of(scene)[0] == "document" else None


def named_by_looks(looks: Mapping[str, float]) -> Paper | None:
    """Only these look like nothing else."""
    if looks["receipt"] > 0.75 and looks["receipt"] + looks["invoice"] > 0.95:
        return "receipt"
    return "table" if looks["table"] > 0.9 else None
