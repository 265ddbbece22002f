"""Mends the recogniser's habits, which come from training mostly on Chinese and English."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# It sees these Turkish letters, but ranks the plain ones first. Each has the chance that suffices.
_TURKISH = {"ı": ("i", 0.004), "ş": ("s", 0.05), "ğ": ("g", 0.05), "Ç": ("C", 0.05)}
_EVIDENCE = 0.4
_RIVAL = 0.1
# An old-style zero has the shape of an o.
_ROUND = re.compile(r"[$£€]?[1-9](?=.*o)[\do.,]+[\do][%.,]?")
_APOSTROPHES = str.maketrans("‘’", "''")


def alphabet_of(listed: str) -> list[str]:
    """A recogniser's letters, with the blank first and the space last."""
    return ["", *listed.removesuffix("\n").split("\n"), " "]


def is_wide(alphabet: Sequence[str]) -> NDArray[np.bool_]:
    return np.array([unicodedata.east_asian_width(text[:1] or " ") == "W" for text in alphabet])


def favour_turkish(
    chances: NDArray[np.float32], best: NDArray[np.intp], index: dict[str, int]
) -> None:
    """In a line that shows itself to be Turkish, correct `best` and `chances` in place."""
    if not {*_TURKISH, *"İçöü"} <= index.keys():
        return
    own, shared = (chances[:, [index[x] for x in signs]].sum() for signs in ("ığşİ", "çöü"))
    if own < (_EVIDENCE / 10 if shared > 0.5 else _EVIDENCE):
        return
    for letter, (plain, enough) in _TURKISH.items():
        marked, unmarked = index[letter], index[plain]
        steps = (best == unmarked) & (chances[:, marked] > enough)
        best[steps] = marked
        chances[best == marked, marked] += chances[best == marked, unmarked]


def favour_plain(
    chances: NDArray[np.float32],
    best: NDArray[np.intp],
    alphabet: Sequence[str],
    index: dict[str, int],
) -> None:
    """A rare accent that is the only one in its line, and doubtful, is a speck or a tick mark."""
    odd = [letter for letter in set(best.tolist()) if not alphabet[letter].isascii()]
    if len(odd) != 1 or not "\u0100" <= alphabet[odd[0]] < "\u0250":
        return
    if plain := index.get(unicodedata.normalize("NFD", alphabet[odd[0]])[0]):
        steps = best == odd[0]
        if plain != odd[0] and chances[steps, plain].max() > _RIVAL:
            chances[steps, plain] += chances[steps, odd[0]]
            best[steps] = plain


def spelt(letters: Sequence[str]) -> str:
    """A word, with the wide punctuation of Chinese kept only beside Chinese or Japanese."""
    text = "".join(letters).translate(_APOSTROPHES)
    text = text.removeprefix("。") or text  # a hollow bullet
    if _ROUND.fullmatch(text):
        text = text.replace("o", "0")
    if not any(unicodedata.east_asian_width(letter) == "W" for letter in text):
        text = "".join(
            unicodedata.normalize("NFKC", letter) if "\uff01" <= letter <= "\uff5e" else letter
            for letter in text
        )
    return unicodedata.normalize("NFC", text)
