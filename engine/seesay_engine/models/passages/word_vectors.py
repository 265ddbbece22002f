"""Small vectors of English words, in which "bike" lies near "bicycles". They ship with Seesay."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import WordPiece

from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights

FILE = SHIPPED / "questions" / "words.npz"
UNKNOWN = "[UNK]"


class WordVectors:
    def __init__(self, _store: Store) -> None:
        facts, arrays = load_weights(FILE)
        pieces = {piece: row for row, piece in enumerate(facts["pieces"].split())}
        self._tokeniser = Tokenizer(WordPiece(pieces, unk_token=UNKNOWN))
        self._vectors, self._scales = arrays["vectors"], arrays["scales"]

    def of(self, words: Sequence[str]) -> NDArray[np.float32]:
        """Unit rows for words in lower case. One with a figure or a foreign letter gets zeros."""
        rows = np.zeros((len(words), self._vectors.shape[1]), np.float32)
        for row, word in zip(rows, words, strict=True):
            ids = self._tokeniser.encode(word).ids
            row[:] = (self._vectors[ids] * self._scales[ids]).sum(axis=0)
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
        return rows
