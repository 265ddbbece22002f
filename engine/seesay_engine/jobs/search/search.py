"""Ranks the indexed pictures of a folder against some words, and looks at the best."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.match import Match
from seesay_engine.facts.picture import Flaws
from seesay_engine.jobs.look import look
from seesay_engine.jobs.search.index import Entries, open_index
from seesay_engine.models.encoder.encode import encode_picture, encode_texts
from seesay_engine.models.encoder.picture_tower import Floats, StoredEncoding
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import day_taken, decode_picture, read_bytes
from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS
from seesay_engine.recognisers.caption.vocabulary import WORD
from seesay_engine.scene.scene import Known, Scene

USUAL_COUNT = 5
LONGEST_SEARCH = 500
# Added to the cosine of a picture that has every word in print. A fitting caption's is about 0.13.
_PRINT_BONUS = 0.08
# The lowest score of a close match. `benchmarks.find_accuracy` checks it.
CLOSE = 0.06
# Print that has no more than this share of the words has them by chance.
_LEAST_SHARE = 0.4


def check_words(words: str) -> None:
    if not WORD.search(words) or len(words) > LONGEST_SEARCH:
        # Translators: the user searched for pictures with no words, or far too many.
        message = _("Give a few words to look for, of at most {count} characters.")
        raise SeesayError(message.format(count=LONGEST_SEARCH))


def search(
    models: Models, folder: Path, words: str, english: str = "", count: int = USUAL_COUNT
) -> Iterator[Match]:
    """The best first, of what is indexed so far. `english` is `words` translated, if need be."""
    check_words(words)
    with open_index(folder.resolve()) as index:
        entries = index.entries()
    if not entries.paths:
        # Translators: the user searched a folder for pictures.
        raise SeesayError(_("This folder holds no pictures that I can open. Try another folder."))
    scores = scores_of(models, entries, words, english)
    for at in np.argsort(-scores, kind="stable")[:count]:
        path = Path(os.fsdecode(entries.paths[at]))
        try:
            data, changed = read_bytes(path), date.fromtimestamp(path.stat().st_mtime)
            picture = decode_picture(data)
        except (SeesayError, OSError):
            continue  # it has gone since it was indexed
        # What the index knows saves most of the time of a caption.
        encoding = StoredEncoding(entries.vector(at), partial(encode_picture, models, picture))
        shown = _shown(
            Scene(models, picture, Known(encoding=encoding, upright=entries.upright[at]))
        )
        taken, score = day_taken(data), round(float(scores[at]), 4)
        quote = _quote(entries.texts[at], words)
        yield Match(path, score, score >= CLOSE, taken or changed, bool(taken), quote, shown)


def scores_of(models: Models, entries: Entries, words: str, english: str = "") -> Floats:
    [wanted] = encode_texts(models, [english or words])
    scores: Floats = np.einsum("pw,w->p", entries.vectors, wanted) * entries.scales
    shares = _shares(entries.texts, words)
    return scores + _PRINT_BONUS * shares * (shares > _LEAST_SHARE)


def _plain(text: str) -> str:
    """Without capitals and accents, which OCR and typing both drop."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def _shares(texts: Sequence[str], words: str) -> Floats:
    """For each text, the share of the words that it has."""
    typed = set(WORD.findall(_plain(words)))
    terms = typed - FUNCTION_WORDS or typed
    # Not \b, since Chinese and Japanese have no spaces.
    patterns = {term: re.compile(rf"(?<![a-z\d]){term}s?(?![a-z\d])") for term in terms}
    found = np.zeros(len(texts), np.float32)
    for at, text in enumerate(texts):
        if plain := text and _plain(text):
            found[at] = sum(term in plain and bool(patterns[term].search(plain)) for term in terms)
    return found / np.float32(max(1, len(terms)))


def _quote(text: str, words: str) -> str:
    if _shares([text], words)[0] <= _LEAST_SHARE:
        return ""
    lines = text.splitlines()
    return lines[int(_shares(lines, words).argmax())]


def _shown(scene: Scene) -> tuple[Fact, ...]:
    """Advice on taking the picture again would come too late."""
    facts = look(scene, "caption", quick=True)
    return tuple(fact for fact in facts if not isinstance(fact, Flaws))
