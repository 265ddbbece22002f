"""Encodes fixed texts once, since each takes a tenth of a second."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models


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
