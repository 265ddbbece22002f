"""What a picture looks like, more finely than its kind. It costs nothing beyond the encoding."""

from pathlib import Path
from typing import Literal

import numpy as np

from seesay_engine.models.encoder.picture_tower import PATCHES, Encoding, Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights
from seesay_engine.scene.scene import Scene

Contest = Literal["paper", "figure"]

TURNS = (0, 90, -90)  # degrees, anticlockwise
_STATUE = 0.9


class Likeness:
    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._contests, self._answers = np.array(facts["rows"]).T
        self._vectors = facts["scale"] * arrays["vectors"] * arrays["scales"]
        self._turns, self._offsets = arrays["turns"], arrays["turn_offsets"]

    def chances(self, contest: Contest, vector: Floats) -> dict[str, float]:
        """The chance of each answer, the likeliest first. "" stands for none of them."""
        rows = self._contests == contest
        # Not a BLAS call, whose idle threads would spin on the cores that OCR needs next.
        logits = np.einsum("pw,w->p", self._vectors[rows], vector)
        answers, owners = np.unique(self._answers[rows], return_inverse=True)
        totals = np.bincount(owners, np.exp(logits - logits.max()))
        return {str(answers[at]): float(totals[at] / totals.sum()) for at in np.argsort(-totals)}

    def turns(self, encoding: Encoding) -> dict[int, float]:
        scores = np.einsum("tf,f->t", self._turns, layout_of(encoding)) + self._offsets
        return dict(zip(TURNS, scores.tolist(), strict=True))


def layout_of(encoding: Encoding) -> Floats:
    """What a picture shows, and how that changes from top to bottom and from left to right."""
    tokens, slope = encoding.tokens.reshape(PATCHES, PATCHES, -1), np.linspace(-1, 1, PATCHES)
    rows, columns = tokens.mean(axis=1), tokens.mean(axis=0)
    changes = [np.einsum("p,pw->w", slope, lines) for lines in (rows, columns)]
    return np.concatenate([encoding.vector, rows.mean(axis=0), *changes], dtype=np.float32)


def _load(_store: Store) -> Likeness:
    return Likeness(SHIPPED / "kinds" / "likeness.npz")


def looks_like(scene: Scene, contest: Contest) -> dict[str, float]:
    return scene.models.get(_load, keep=True).chances(contest, scene.encoding.vector)


def is_statue(photo: Scene) -> bool:
    return looks_like(photo, "figure")["statue"] > _STATUE


def turn_scores(photo: Scene) -> dict[int, float]:
    """For each of `TURNS`, how much the picture looks to have been turned by it."""
    return photo.models.get(_load, keep=True).turns(photo.encoding)
