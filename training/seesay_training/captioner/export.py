"""Writes the captioner in the form that `seesay_engine.recognisers.caption.gru` runs."""

from dataclasses import asdict
from pathlib import Path

import torch

from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.weights import save_weights
from seesay_engine.recognisers.caption.vocabulary import Vocabulary
from seesay_training.captioner.model import ResidualGru
from seesay_training.export import export_graph


def export_captioner(
    model: ResidualGru,
    vocabulary: Vocabulary,
    folder: Path,
    encoder: str = CHECKPOINT,
    *,
    quantised: bool = True,
) -> None:
    sizes = model.sizes
    export_graph(
        model,
        lambda vector, cider, words, state: model.step(model.see(vector, cider), words, state),
        {
            "vector": torch.zeros(1, len(model.mean)),
            "cider": torch.ones(1),
            "words": torch.zeros(2, dtype=torch.long),
            "state": torch.zeros(2, sizes.layers, sizes.width),
        },
        ["log_probabilities", "next_state"],
        {name: {0: "beams"} for name in ("words", "state", "log_probabilities", "next_state")},
        folder / "step.onnx",
        quantised=quantised,
    )
    facts = {"encoder": encoder, "sizes": asdict(sizes), "words": vocabulary.words}
    save_weights(folder / "model.npz", facts)
