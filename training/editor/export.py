"""Writes ATD-Net in the form that `engine.editing.atd_net` runs."""

from pathlib import Path

import torch

from training.editor.model import AtdNet, Context
from training.export import export_graph


def export_editor(model: AtdNet, folder: Path, *, quantised: bool = True) -> None:
    sizes = model.sizes
    picture = {
        "vector": torch.zeros(1, sizes.picture),
        "patches": torch.zeros(1, 36, sizes.picture),
        "caption": torch.zeros(1, 5, dtype=torch.long),
    }
    by_word = {name: {1: "words"} for name in ("text", "text_keys", "raw")}
    names = list(Context._fields)
    export_graph(
        model,
        model.look,
        picture,
        names,
        by_word | {"caption": {1: "words"}},
        folder / "look.onnx",
        quantised=quantised,
    )
    context = {
        name: value.detach() for name, value in model.look(*picture.values())._asdict().items()
    }
    export_graph(
        model,
        lambda *inputs: model.step(Context(*inputs[:-2]), *inputs[-2:]),
        context
        | {"word": torch.zeros(1, dtype=torch.long), "state": torch.zeros(1, 4, sizes.width)},
        ["log_probabilities", "next_state"],
        by_word,
        folder / "step.onnx",
        quantised=quantised,
    )
