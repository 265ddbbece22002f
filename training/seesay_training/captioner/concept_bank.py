"""Encodes the list of everyday concepts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats, unit
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import SHIPPED, load_weights, packed, save_weights
from seesay_engine.recognisers.caption.concepts import SCALE, Concept, chances_among
from seesay_engine.recognisers.caption.grammar import plural
from seesay_training.dataset import Dataset
from seesay_training.lexicon import read_concepts
from seesay_training.prompts import text_vectors

# Some texts lie near every picture. Taking off this share of that nearness evens the contest.
_EVENING = 0.4
# In a close call, a thing that people often mention is likelier: a piano before a harpsichord.
_COMMON, _OFTEN = 0.3, 50


def _vectors(models: Models, concepts: Sequence[Concept], work: Path) -> Floats:
    """The mean of two prompts each. Those in the shipped bank are taken from it, for speed."""
    facts, arrays = load_weights(SHIPPED / "captioner" / "concepts.npz")
    shipped = (Concept(*fields) for fields in facts["concepts"])
    known = dict(zip(shipped, arrays["vectors"] * arrays["scales"], strict=True))
    for concept in concepts:
        if concept not in known:
            prompts = [concept.name, f"a photo of {concept.phrase}"]
            known[concept] = unit(text_vectors(models, prompts, work).sum(0))
    return np.array([known[concept] for concept in concepts], np.float32)


def _commonness(names: Sequence[str], dataset: Dataset) -> Floats:
    """A logit for each name, from how often the training captions use it."""
    said = Counter(
        " ".join(words[at : at + size])
        for row in dataset.all_training_rows
        for words in row.sentences
        for size in (1, 2, 3)
        for at in range(len(words) - size + 1)
    )
    counts = np.array([said[name] + said[plural(name)] for name in names], np.float32)
    return (_COMMON * np.log1p(np.minimum(counts, _OFTEN))).astype(np.float32)


def write_concept_bank(models: Models, dataset: Dataset, path: Path) -> None:
    concepts = read_concepts()
    vectors = _vectors(models, concepts, dataset.work)
    pictures = dataset.features("train").vectors
    offsets = _EVENING * vectors @ pictures.mean(0)
    offsets -= _commonness([concept.name for concept in concepts], dataset) / SCALE
    familiarity = np.log1p(chances_among(SCALE * (pictures @ vectors.T - offsets)).sum(0))
    save_weights(
        path,
        {"concepts": [astuple(concept) for concept in concepts]},
        offsets=offsets,
        familiarity=familiarity,
        **packed(vectors),
    )
