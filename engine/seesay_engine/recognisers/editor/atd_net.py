"""Runs the exported ATD-Net over one picture and one raw caption."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.weights import load_graph, load_weights
from seesay_engine.recognisers.caption.gru import Ids, Step
from seesay_engine.recognisers.caption.vocabulary import END, START, Vocabulary


class AtdNet:
    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary(load_weights(folder / "model.npz")[0]["words"])
        self._look, self._step = (
            load_graph(folder / name, threads=1) for name in ("look.onnx", "step.onnx")
        )
        self._names = [port.name for port in self._step.get_inputs()[:-2]]
        self._state = self._step.get_inputs()[-1].shape

    def start(self) -> Floats:
        return np.zeros(self._state, np.float32)

    def stepper(self, vector: Floats, regions: Floats, raw: Sequence[str]) -> Step:
        feed = {
            "vector": vector[None],
            "patches": regions[None],
            "caption": np.array([[*self.vocabulary.encode(raw), END]], np.int64),
        }
        context = dict(zip(self._names, self._look.run(self._names, feed), strict=True))

        def step(words: Ids, states: Floats) -> tuple[Floats, Floats]:
            rows = [
                self._step.run(None, context | {"word": word, "state": state})
                for word, state in zip(words[:, None], states[:, None], strict=True)
            ]
            return np.concatenate([row[0] for row in rows]), np.concatenate(
                [row[1] for row in rows]
            )

        return step

    def expectations(self, vector: Floats, regions: Floats, raw: Sequence[str]) -> Floats:
        """Held to the author's own words: the log probability of every word at each position."""
        step, ids = self.stepper(vector, regions, raw), self.vocabulary.encode(raw)
        articles = [self.vocabulary.ids[one] for one in ("a", "an") if one in self.vocabulary.ids]
        rows: list[Floats] = []
        state = self.start()
        for word in [START, *ids[:-1]]:
            # "An" would vouch for a wrong "elephant", so either article may stand before a word.
            before = articles if word in articles and rows else [word]
            scores, states = step(np.array(before, np.int64), state.repeat(len(before), 0))
            if before[1:]:
                scores = scores + rows[-1][before, None] - np.logaddexp.reduce(rows[-1][before])
            rows.append(np.logaddexp.reduce(scores))
            state = states[[before.index(word)]]
        return np.array(rows)
