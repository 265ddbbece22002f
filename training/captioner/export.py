"""Writes the captioner in the form that `engine.captioning.gru` runs."""

from dataclasses import asdict
from pathlib import Path

import torch

from engine.captioning.vocabulary import Vocabulary
from engine.store.weights import save_weights
from training.captioner.model import ResidualGru
from training.export import export_graph


def export_captioner(
    model: ResidualGru, vocabulary: Vocabulary, folder: Path, *, quantised: bool = True
) -> None:
    sizes = model.sizes
    export_graph(
        model,
        lambda vector, words, state: model.step(model.see(vector), words, state),
        {
            "vector": torch.zeros(1, sizes.picture),
            "words": torch.zeros(2, dtype=torch.long),
            "state": torch.zeros(2, sizes.layers, sizes.width),
        },
        ["log_probabilities", "next_state"],
        {name: {0: "beams"} for name in ("words", "state", "log_probabilities", "next_state")},
        folder / "step.onnx",
        quantised=quantised,
    )
    save_weights(folder / "model.npz", {"sizes": asdict(sizes), "words": vocabulary.words})
