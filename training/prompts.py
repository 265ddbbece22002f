"""Encodes fixed texts once, since each takes a tenth of a second."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engine.captioning.concepts import Concept
from engine.encoding.encode import encode_texts
from engine.encoding.picture_tower import Floats
from engine.models import Models
from engine.store.weights import SHIPPED, load_weights


def text_vectors(models: Models, texts: Sequence[str], work: Path) -> Floats:
    cache = work / "texts.jsonl"
    cache.touch()
    known = dict(map(json.loads, cache.read_bytes().splitlines()))
    with cache.open("a", encoding="utf-8") as file:
        for text in texts:
            if text not in known:
                known[text] = encode_texts(models, [text])[0].astype(float).round(5).tolist()
                print(json.dumps([text, known[text]]), file=file, flush=True)
    return np.array([known[text] for text in texts], np.float32)


def phrase_vectors(models: Models, phrases: Sequence[str], work: Path) -> Floats:
    """For a photo of each phrase. Those in the bank that ships are taken from it."""
    facts, arrays = load_weights(SHIPPED / "captioner" / "concepts.npz")
    shipped = (Concept(*fields).phrase for fields in facts["concepts"])
    known = dict(zip(shipped, arrays["vectors"] * arrays["scales"], strict=True))
    new = [phrase for phrase in phrases if phrase not in known]
    found = text_vectors(models, [f"a photo of {phrase}" for phrase in new], work)
    known |= zip(new, found, strict=True)
    return np.array([known[phrase] for phrase in phrases], np.float32)
