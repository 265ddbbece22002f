"""Encodes the list of everyday concepts."""

from dataclasses import astuple
from pathlib import Path

from engine.models import Models
from engine.store.weights import packed, save_weights
from training.lexicon import read_concepts
from training.prompts import text_vectors
from training.workshop import Workshop

# Some texts lie near every picture. Taking off this share of that nearness evens the contest.
_EVENING = 0.5


def write_concept_bank(models: Models, shop: Workshop, path: Path) -> None:
    concepts = read_concepts()
    vectors = text_vectors(
        models, [f"a photo of {concept.phrase}" for concept in concepts], shop.work
    )
    offsets = _EVENING * vectors @ shop.features("train").vectors.mean(0)
    save_weights(
        path,
        {"concepts": [astuple(concept) for concept in concepts]},
        offsets=offsets,
        **packed(vectors),
    )
