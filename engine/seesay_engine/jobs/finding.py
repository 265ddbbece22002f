"""Finds a control or a word on a screen by its name, typed or spoken."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from seesay_engine.facts.reading import Word
from seesay_engine.facts.screen import Control
from seesay_engine.pictures.boxes import within
from seesay_engine.recognisers.screen.labels import is_stray, is_symbol
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.layers import layers_of
from seesay_engine.scene.screen.marks import marks_of

_ALIKE, _LONG = 80, 5


def loose_words(scene: Scene, controls: Sequence[Control]) -> Iterator[tuple[Word, ...]]:
    """Line by line, the words that are on no control. What only looks like text may be one."""
    layers = layers_of(scene)
    for layer in (layers.front, layers.behind) if layers else (scene,):
        page, marks = layer.page, marks_of(layer)
        with page.reading(page.passages) as read:
            for index in (index for passage in page.passages for index in passage.lines):
                words = (word for word in read(index).words if not is_symbol(word, marks))
                free = tuple(w for w in words if not any(within(w.box, c.box) for c in controls))
                if not all(map(is_stray, free)):
                    yield free


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def matching(wanted: str, texts: Sequence[str]) -> list[int]:
    """The indexes of the texts that hold every word, best first. Near misses count if none does."""
    words = _words(wanted)
    phrase, plain = " ".join(words), [" ".join(_words(text)) for text in texts]
    found = [at for at, text in enumerate(plain) if all(word in text for word in words)]
    if not found and len(phrase) >= _LONG:
        long = (at for at, text in enumerate(plain) if len(text) >= len(phrase) - 1)
        found = [at for at in long if fuzz.partial_ratio(phrase, plain[at]) >= _ALIKE]

    def rank(at: int) -> tuple[bool, bool, bool]:
        text = f" {plain[at]} "
        return (
            not text.startswith(f" {phrase} "),
            not text.startswith(f" {phrase}"),
            f" {phrase}" not in text,
        )

    return sorted(found, key=rank) if words else found
