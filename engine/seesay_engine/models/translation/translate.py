"""Translates text with the installed packs. Nothing here touches the network."""

import os
from collections.abc import Callable
from functools import lru_cache

from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.guards import Fault, find_fault
from seesay_engine.models.translation.languages import find_language, language_code, name_of
from seesay_engine.models.translation.packs import METADATA, Pack, route
from seesay_engine.models.translation.sentences import split_sentences, without_shouting

LONGEST_TEXT = 100_000
_REMEMBERED_SENTENCES = 2048


class UnfaithfulError(SeesayError):
    """The translation cannot be trusted, so the original should be given instead."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(words.unfaithful(fault))
        self.fault = fault


def can_translate(models: Models, source: str, to: str) -> bool:
    """Whether the packs are installed. Tags such as de-AT will do. No model is loaded."""
    start, end = find_language(source), find_language(to)
    return start is not None and end is not None and route(models.store, start, end) is not None


def translate(models: Models, text: str, *, to: str, source: str = "en") -> str:
    """Translate `text`, keeping its lines, and through English where there is no direct pack.

    Raises SeesayError for an unknown language or a missing or damaged pack, and its subclass
    UnfaithfulError when a sentence comes out empty, repeats itself or has a figure changed.
    """
    source, to = language_code(source), language_code(to)
    if len(text) > LONGEST_TEXT:
        raise SeesayError(words.too_long(LONGEST_TEXT))
    packs = route(models.store, source, to)
    if packs is None:
        raise SeesayError(why_not(models, source, to))
    # Bytes that were not text reach us as lone surrogates, which the tokeniser cannot take.
    text = text.encode(errors="replace").decode()
    for pack in packs:
        text = "\n".join(_translate_line(models, pack, line) for line in text.splitlines())
    return text


def why_not(models: Models, source: str, to: str) -> str:
    """Names the pack that is missing between two languages, and how to get it."""
    missing = to if route(models.store, source, "en") is not None else source
    return words.no_pack(name_of(missing), missing)


def _translate_line(models: Models, pack: Pack, line: str) -> str:
    results = []
    for sentence in split_sentences(line, pack.source):
        if not any(letter.isalpha() for letter in sentence):
            results.append(sentence)
            continue
        installed = (pack.folder / METADATA).stat().st_mtime_ns
        result = models.get(_load, pack, installed)(without_shouting(sentence))
        if fault := find_fault(sentence, result, pack.source):
            raise UnfaithfulError(fault)
        results.append(" ".join(result.split()))
    return " ".join(results)


def _load(store: Store, pack: Pack, _installed: int) -> Callable[[str], str]:
    """The time of installing is in the key, so that a replaced pack is loaded afresh."""
    from seesay_engine.models.translation import argos, runtime

    damaged = words.damaged_pack(
        str(pack.folder), pack.source if pack.target == "en" else pack.target
    )
    if pack.folder.parent == store.root and store.state(pack.folder.name) != "installed":
        raise SeesayError(damaged)
    back_end = argos if os.environ.get("SEESAY_TRANSLATOR") == "argos" else runtime
    try:
        return lru_cache(_REMEMBERED_SENTENCES)(back_end.open_pack(pack))
    except runtime.LOAD_ERRORS as error:
        raise SeesayError(damaged) from error
