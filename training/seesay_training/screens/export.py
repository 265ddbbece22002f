"""Writes the trained networks, and the encoder's vectors for kinds of screen, as shipped.

python -m seesay_training.screens.export WORK OUT
"""

import io
import json
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_training.prompts import text_vectors
from seesay_training.screens.train import network

# Those with no name are there to take the screens that are none of the rest.
_SUBJECTS = {
    "spreadsheet": "a spreadsheet|an Excel sheet with a grid of cells",
    "video call": "a video call with several people|a Zoom meeting",
    "terminal": "a terminal with a command line|a shell prompt in a console",
    "map": "a street map|Google Maps",
    "calendar": "a calendar app showing a month|a week in a calendar",
    "": "a settings window|a web page|a list in a mobile app|a dialog box|a text editor|"
    "a file manager|a form|an email inbox|a chat|a video player|a photo gallery|a table of data|"
    "source code|a desktop|a game|a word processor|a drawing program|a calculator|a chart|"
    "a page of text|an empty window|a program with buttons and menus|a weather app|a slide",
}


def export_network(task: str, names: list[str], checkpoint: Path, out: Path) -> None:
    model = network(task, len(names)).eval()
    model.load_state_dict(torch.load(checkpoint))
    side, free = (32, {0: "icons"}) if task == "icons" else (128, {2: "height", 3: "width"})
    written = io.BytesIO()
    torch.onnx.export(
        model,
        (torch.zeros(1, 3, side, side),),
        written,  # type: ignore[arg-type]
        input_names=["pixels"],
        dynamic_axes={"pixels": free},
        opset_version=17,
        dynamo=False,
    )
    graph = onnx.load_from_string(written.getvalue())
    # Stored at half the size, and made whole again as the graph loads.
    for weight in (each for each in graph.graph.initializer if len(each.dims) > 1):
        name = weight.name
        half = numpy_helper.to_array(weight).astype(np.float16)
        weight.CopyFrom(numpy_helper.from_array(half, f"{name}.half"))
        cast = helper.make_node("Cast", [weight.name], [name], to=TensorProto.FLOAT)
        graph.graph.node.insert(0, cast)
    helper.set_model_props(graph, {"names": json.dumps(names)} if task == "icons" else {})
    onnx.save(graph, out)


def export_subjects(work: Path, out: Path) -> None:
    pairs = [(name, text) for name, texts in _SUBJECTS.items() for text in texts.split("|")]
    vectors = text_vectors(Models(), [f"a screenshot of {text}" for _, text in pairs], work)
    save_weights(out, {"names": [name for name, _ in pairs]}, vectors=vectors.astype(np.float16))


if __name__ == "__main__":
    _work, _out = map(Path, sys.argv[1:])
    _names = sorted(set(json.loads((_work / "icons.json").read_bytes())))
    export_subjects(_work, _out / "subjects.npz")
    for _task in ("controls", "popups", "icons"):
        export_network(_task, _names, _work / f"{_task}.pt", _out / f"{_task}.onnx")
