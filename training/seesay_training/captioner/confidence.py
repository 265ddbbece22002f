"""Calibrates the confidence on dev: the chance that a caption is right."""

from collections.abc import Sequence
from pathlib import Path

import torch

from seesay_engine.models.weights import save_weights
from seesay_engine.recognisers.caption.captioner import Captioner
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_training.cider import Cider
from seesay_training.data.rows import Row
from seesay_training.dataset import Dataset
from seesay_training.scores import names_wrong_object

_ON_TOPIC = 0.25


def are_right(captions: Sequence[str], rows: Sequence[Row]) -> list[bool]:
    """Right means no wrong object, and enough in common with what people said."""
    cider = Cider([row.sentences for row in rows])
    return [
        not names_wrong_object(caption, row.captions)
        and cider.scores([words_of(caption)], row.sentences)[0] >= _ON_TOPIC
        for caption, row in zip(captions, rows, strict=True)
    ]


def fit_confidence(dataset: Dataset, folder: Path) -> None:
    drafts = list(map(Captioner(folder).draft, dataset.features("dev").vectors))
    right = torch.tensor(
        are_right([" ".join(draft.words) for draft in drafts], dataset.rows("dev"))
    ).float()
    evidence = torch.tensor([[*draft.evidence, 1.0] for draft in drafts])
    weights = torch.zeros(evidence.shape[1])
    prior = 0.3 * torch.eye(len(weights))
    for _ in range(20):  # Newton's method for a logistic regression
        chances = (evidence @ weights).sigmoid()
        curvature = evidence.T * (chances * (1 - chances)) @ evidence + prior
        weights += torch.linalg.solve(curvature, evidence.T @ (right - chances) - prior @ weights)
    save_weights(
        folder / "confidence.npz", {"weights": weights[:-1].tolist(), "offset": float(weights[-1])}
    )
