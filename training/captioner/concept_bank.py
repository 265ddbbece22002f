"""Encodes the list of everyday concepts."""

from dataclasses import astuple
from pathlib import Path

import numpy as np

from engine.captioning.concepts import SCALE, chances_among
from engine.models import Models
from engine.store.weights import packed, save_weights
from training.lexicon import read_concepts
from training.prompts import phrase_vectors
from training.workshop import Workshop

# Some texts lie near every picture. Taking off this share of that nearness evens the contest.
_EVENING = 0.5


def write_concept_bank(models: Models, shop: Workshop, path: Path) -> None:
    concepts = read_concepts()
    vectors = phrase_vectors(models, [concept.phrase for concept in concepts], shop.work)
    pictures = shop.features("train").vectors
    offsets = _EVENING * vectors @ pictures.mean(0)
    familiarity = np.log1p(chances_among(SCALE * (pictures @ vectors.T - offsets)).sum(0))
    save_weights(
        path,
        {"concepts": [astuple(concept) for concept in concepts]},
        offsets=offsets,
        familiarity=familiarity,
        **packed(vectors),
    )
