"""Reads a question together with a passage, and says how well the passage answers it."""

import numpy as np
from tokenizers import Tokenizer

from seesay_engine.errors import ModelMissingError
from seesay_engine.models.passages.package import GRAPH, PASSAGES, TOKENISER
from seesay_engine.models.sessions import LOAD_ERRORS, open_session
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.store import Store

_MOST_TOKENS = 192


class Ranker:
    def __init__(self, store: Store) -> None:
        folder = store.folder(PASSAGES)
        try:
            self._session = open_session(folder / GRAPH, arena=False)
        except LOAD_ERRORS as error:
            raise ModelMissingError(words.damaged(PASSAGES), PASSAGES.name) from error
        self._tokeniser = Tokenizer.from_buffer((folder / TOKENISER).read_bytes())
        self._tokeniser.enable_truncation(_MOST_TOKENS)
        self._tokeniser.encode_special_tokens = True  # text is only text

    def log_odds(self, question: str, passage: str) -> float:
        tokens = self._tokeniser.encode(question, passage)
        rows = {"word": tokens.ids, "position": range(len(tokens)), "token_type": tokens.type_ids}
        inputs = {name: np.array([row], np.int64) for name, row in rows.items()}
        return float(self._session.run(None, inputs)[0][0, 0])
