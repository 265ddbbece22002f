"""The text half of the encoder."""

import string
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import sentencepiece

from seesay_engine.models.encoder.picture_tower import Floats, unit
from seesay_engine.models.sessions import open_session

_TOKENS = 64
_END = 1  # also the padding, which this tower attends to
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


class TextTower:
    def __init__(self, path: Path, pieces: Path, threads: int | None = None) -> None:
        self._session = open_session(path, threads)
        # From bytes, because sentencepiece cannot open a non-ASCII path on Windows.
        self._pieces = sentencepiece.SentencePieceProcessor(model_proto=pieces.read_bytes())

    def token_ids(self, text: str) -> list[int]:
        plain = " ".join(text.lower().translate(_NO_PUNCTUATION).split())
        ids: list[int] = self._pieces.encode(plain)[: _TOKENS - 1]
        return ids + [_END] * (_TOKENS - len(ids))

    def encode(self, texts: Sequence[str]) -> Floats:
        """One row of length one for each text."""
        rows = [
            self._session.run(None, {"ids": np.array([self.token_ids(text)], np.int64)})[0][0]
            for text in texts
        ]
        return unit(np.array(rows))
