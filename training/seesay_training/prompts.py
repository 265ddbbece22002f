"""Encodes the prompts of prompts.txt, so that the app needs no text tower to compare them.

python -m seesay_training.prompts
"""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from seesay_engine.home import cache_folder
from seesay_engine.models.classifier import FOLDER
from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import packed, save_weights


def text_vectors(models: Models, texts: Sequence[str], work: Path) -> Floats:
    """Each is kept in `work`, since it takes a tenth of a second."""
    cache = work / "texts.jsonl"
    cache.touch()
    known = dict(map(json.loads, cache.read_bytes().splitlines()))
    with cache.open("a", encoding="utf-8") as file:
        for text in texts:
            if text not in known:
                known[text] = encode_texts(models, [text])[0].astype(float).round(5).tolist()
                print(json.dumps([text, known[text]]), file=file, flush=True)
    return np.array([known[text] for text in texts], np.float32)


@dataclass
class Listing:
    rows: list[list[str]] = field(default_factory=list)  # group, name and phrase
    prompts: list[str] = field(default_factory=list)
    words: dict[str, list[str]] = field(default_factory=dict)


def listed_banks() -> dict[str, Listing]:
    banks: dict[str, Listing] = defaultdict(Listing)
    for line in (FOLDER / "prompts.txt").read_text("utf-8").splitlines():
        if section := re.fullmatch(r"\[(\w+) ?([^]]*)\] (.*)", line):
            bank, group, form = banks[section[1]], section[2], section[3]
        elif line and not line.startswith("#"):
            shown, _, printed = line.partition("; ")
            name, _, phrases = shown.partition(" = ")
            for phrase in (phrases or name).split(", "):
                bank.rows.append([group, name, phrase])
                bank.prompts.append(form.format(phrase))
            for word in printed.split():
                bank.words.setdefault(word, []).append(name)
    return banks


def main() -> None:
    models, work = Models(), cache_folder() / "prompts"
    work.mkdir(parents=True, exist_ok=True)
    for name, bank in listed_banks().items():
        vectors = text_vectors(models, bank.prompts, work)
        facts = {"rows": bank.rows, "words": bank.words}
        save_weights(FOLDER / f"{name}.npz", facts, **packed(vectors))


if __name__ == "__main__":
    main()
