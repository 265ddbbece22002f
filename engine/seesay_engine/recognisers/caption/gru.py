"""Runs the exported residual GRU, one word at a time."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.weights import load_graph, load_weights
from seesay_engine.recognisers.caption.vocabulary import END, START, Vocabulary

Ids = NDArray[np.int64]
# From each row's last word and state, to its log probabilities and next state.
Step = Callable[[Ids, Floats], tuple[Floats, Floats]]


# How well one person's caption usually agrees with four others.
USUAL_CIDER = 0.8


class Gru:
    def __init__(self, folder: Path, *, usual: bool = False) -> None:
        """It aims at what most people would say, or, if `usual`, at what any one might."""
        facts, _ = load_weights(folder / "model.npz")
        self.vocabulary = Vocabulary(facts["words"])
        self._state = (facts["sizes"]["layers"], facts["sizes"]["width"])
        # A step is too small to share between threads.
        self._session = load_graph(folder / "step.onnx", threads=1)
        aim = facts["sizes"]["aim"]
        self._aim = {"cider": np.array([USUAL_CIDER if usual else aim], np.float32)} if aim else {}

    def start(self) -> Floats:
        return np.zeros((1, *self._state), np.float32)

    def step(self, vector: Floats, words: Ids, state: Floats) -> tuple[Floats, Floats]:
        """Each row's log probabilities for its next word, and its next state."""
        feed = {"vector": vector[None], "words": words, "state": state} | self._aim
        log_probabilities, state = self._session.run(None, feed)
        return log_probabilities, state

    def likelihoods(self, vector: Floats, sentences: Sequence[Sequence[int]]) -> list[Floats]:
        """The log probability of each word of each sentence, and of its end.

        Sentences that start alike share their steps for as long as they agree.
        """
        found = [np.zeros(len(ids) + 1, np.float32) for ids in sentences]
        rows: dict[tuple[int, ...], int] = {(): 0}
        words, state = [START], self.start()
        for at in range(max(map(len, found))):
            scores, state = self.step(vector, np.array(words, np.int64), state)
            longer: dict[tuple[int, ...], int] = {}
            for ids, own in zip(sentences, found, strict=True):
                if at <= len(ids):
                    own[at] = scores[rows[tuple(ids[:at])], ids[at] if at < len(ids) else END]
                if at < len(ids):
                    longer.setdefault(tuple(ids[: at + 1]), len(longer))
            state = state[[rows[start[:-1]] for start in longer]]
            rows, words = longer, [start[-1] for start in longer]
        return found

    def expectations(self, vector: Floats, ids: Sequence[int]) -> Floats:
        """The log probability of every word at each position of a sentence."""
        rows, state = [], self.start()
        for word in [START, *ids[:-1]]:
            row, state = self.step(vector, np.array([word], np.int64), state)
            rows.append(row[0])
        return np.array(rows)
