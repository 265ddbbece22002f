"""Writes ATD-Net in the form that `seesay_engine.recognisers.editor.atd_net` runs."""

from dataclasses import asdict
from pathlib import Path

import torch

from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.weights import save_weights
from seesay_engine.recognisers.caption.vocabulary import Vocabulary
from seesay_training.editor.model import AtdNet, Seen
from seesay_training.export import export_graph


def export_editor(
    model: AtdNet,
    vocabulary: Vocabulary,
    folder: Path,
    encoder: str = CHECKPOINT,
    *,
    quantised: bool = True,
) -> None:
    sizes = model.sizes
    picture = {
        "vector": torch.zeros(1, len(model.mean)),
        "patches": torch.zeros(1, 36, len(model.mean)),
        "caption": torch.zeros(1, 5, dtype=torch.long),
    }
    by_word = {name: {1: "words"} for name in ("text", "text_keys", "raw")}
    names = list(Seen._fields)
    export_graph(
        model,
        model.look,
        picture,
        names,
        by_word | {"caption": {1: "words"}},
        folder / "look.onnx",
        quantised=quantised,
    )
    seen = {name: value.detach() for name, value in model.look(*picture.values())._asdict().items()}
    export_graph(
        model,
        lambda *inputs: model.step(Seen(*inputs[:-2]), *inputs[-2:]),
        seen | {"word": torch.zeros(1, dtype=torch.long), "state": torch.zeros(1, 4, sizes.width)},
        ["log_probabilities", "next_state"],
        by_word,
        folder / "step.onnx",
        quantised=quantised,
    )
    facts = {"encoder": encoder, "sizes": asdict(sizes), "words": vocabulary.words}
    save_weights(folder / "model.npz", facts)
