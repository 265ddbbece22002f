"""Encodes the phrases of sights.txt, so that the app needs no text tower to compare them.

python -m seesay_training.sights.vectors WORK_FOLDER
"""

import sys
from pathlib import Path

from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import SHIPPED, packed, save_weights
from seesay_training.prompts import text_vectors


def make(work: Path) -> None:
    rows, group = [], ""
    words: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("sights.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            shown, _, printed = line.partition("; ")
            name, _, phrases = shown.partition(" = ")
            rows += [(group, name, phrase) for phrase in (phrases or name).split(", ")]
            for word in printed.split():
                words.setdefault(word, []).append(name)
    vectors = text_vectors(Models(), [f"a photo of {phrase}" for *_, phrase in rows], work)
    facts = {"rows": rows, "words": words}
    save_weights(SHIPPED / "sights" / "vectors.npz", facts, **packed(vectors))


if __name__ == "__main__":
    make(Path(sys.argv[1]))
