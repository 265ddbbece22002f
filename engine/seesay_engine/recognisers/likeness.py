"""What a picture looks like, more finely than its kind. It costs nothing beyond the encoding."""

from pathlib import Path
from typing import Literal

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights
from seesay_engine.scene.scene import Scene

Contest = Literal["paper", "figure"]

_STATUE = 0.9


class Likeness:
    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._contests, self._answers = np.array(facts["rows"]).T
        self._vectors = facts["scale"] * arrays["vectors"] * arrays["scales"]
        self._sideways, self._offset = arrays["sideways"], facts["sideways_offset"]

    def chances(self, contest: Contest, vector: Floats) -> dict[str, float]:
        """The chance of each answer, the likeliest first. "" stands for none of them."""
        rows = self._contests == contest
        # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
        logits = np.einsum("pw,w->p", self._vectors[rows], vector)
        answers, owners = np.unique(self._answers[rows], return_inverse=True)
        totals = np.bincount(owners, np.exp(logits - logits.max()))
        totals /= totals.sum()
        return {str(answers[at]): float(totals[at]) for at in np.argsort(-totals)}

    def sideways(self, vector: Floats) -> float:
        """The log odds that the picture lies on its side."""
        return float(self._sideways @ vector + self._offset)


def _load(_store: Store) -> Likeness:
    return Likeness(SHIPPED / "kinds" / "likeness.npz")


def looks_like(scene: Scene, contest: Contest) -> dict[str, float]:
    return scene.models.get(_load, keep=True).chances(contest, scene.encoding.vector)


def is_statue(photo: Scene) -> bool:
    return looks_like(photo, "figure")["statue"] > _STATUE


def sideways_odds(photo: Scene) -> float:
    return photo.models.get(_load, keep=True).sideways(photo.encoding.vector)
