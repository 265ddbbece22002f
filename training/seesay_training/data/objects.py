"""Photographs of everyday objects, each named in its file's name, as in pill_bottle-2.jpg."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from seesay_engine.recognisers.caption.grammar import plural
from seesay_training.lexicon import word_lists


class ObjectPhoto(NamedTuple):
    path: Path
    label: str
    name: re.Pattern[str]  # finds the label, or a synonym


def object_photos(folder: Path, split: str) -> Iterator[ObjectPhoto]:
    """The first photograph of each object is for tuning, and the second for testing."""
    synonyms = {line.split(", ")[0]: line.split(", ") for line in word_lists("object_synonyms.txt")}
    for path in sorted(folder.glob("*-2.jpg" if split == "test" else "*-1.jpg")):
        label = path.stem[:-2].replace("_", " ").lower()
        forms = [form for name in synonyms.get(label, [label]) for form in (name, plural(name))]
        yield ObjectPhoto(path, label, re.compile(rf"\b({'|'.join(forms)})\b"))
