"""Tells which language a text is in, and falls back on the likely ones when it is too short."""

from collections.abc import Sequence
from typing import Any

from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.translation.languages import OFFERED, language_code, standard_tag
from seesay_engine.models.translation.packs import installed_packs

# A stranger needs this probability, and this many letters, to win over the likely languages.
_SURE = 0.8
_FEWEST_LETTERS = 12
_SAMPLE = 2000
_AS_DETECTED = {"nb": "no", "tl": "tl"}


def _label(code: str) -> str:
    return _AS_DETECTED.get(code) or standard_tag(code).split("-")[0]


def _load(_store: Store) -> Any:
    from seesay_engine.models.translation.identifier import open_identifier

    return open_identifier({_label(code) for code in OFFERED})


def language_of(models: Models, text: str, likely: Sequence[str] = ("en",)) -> str:
    """The code of the language of `text`: one of `likely`, unless another is plain to see."""
    letters = [letter for letter in text[:_SAMPLE] if letter.isalpha()]
    if not letters:
        return likely[0]
    ranking = models.get(_load).rank(text[:_SAMPLE])
    codes = {_label(code): code for code in (*reversed(OFFERED), *likely)} | {
        "pt": "pb" if "pb" in likely else "pt"
    }
    best, probability = ranking[0]
    other_script = 2 * sum(letter > "\u036f" for letter in letters) > len(letters)
    if other_script and probability < _SURE:
        # Languages that share a script share the probability, but English is none of them.
        rivals = [label for label, share in ranking if share > probability / 10]
        return next(
            (code for code in likely if code != "en" and _label(code) in rivals), codes[best]
        )
    if probability >= _SURE and (other_script or len(letters) >= _FEWEST_LETTERS):
        return codes[best]
    shares = dict(ranking)
    return max(likely, key=lambda code: shares.get(_label(code), 0))


def source_for(models: Models, text: str, to: str) -> str:
    """The language of a text that someone wants in `to`, so probably one that has a pack for it."""
    to = language_code(to)
    sources = {source for source, _target in installed_packs(models.store)} | {"en"}
    likely = sorted(sources - {to}, key=lambda code: (code != "en", code))
    return language_of(models, text, likely or [to])
