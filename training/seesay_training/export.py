"""The one way from a PyTorch module to an ONNX graph."""

import logging
import tempfile
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn


class _Calling(nn.Module):
    def __init__(self, model: nn.Module, call: Callable[..., Any]) -> None:
        super().__init__()
        self.model = model
        self.call = partial(call)  # so that a module which is its own call is held once

    def forward(self, *inputs: Tensor) -> Any:
        return self.call(*inputs)


def export_graph(
    model: nn.Module,
    call: Callable[..., Any],
    inputs: Mapping[str, Tensor],
    outputs: list[str],
    varying: dict[str, dict[int, str]],
    path: Path,
    *,
    quantised: bool,
) -> None:
    """Trace `call`, which uses the weights of `model`. `varying` names the free axes."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        plain = Path(scratch, "float.onnx") if quantised else path
        torch.onnx.export(
            _Calling(model, call).eval(),
            tuple(inputs.values()),
            str(plain),
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=varying,
            opset_version=17,
            dynamo=False,
        )
        if quantised:
            logging.getLogger().setLevel(logging.ERROR)  # it advises a step that we do not need
            quantize_dynamic(
                plain,
                path,
                op_types_to_quantize=["MatMul", "Gemm", "Gather"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )


def export_small_network(
    network: nn.Module,
    inputs: Mapping[str, Tensor],
    varying: dict[int, str],
    path: Path,
    facts: Mapping[str, str] | None = None,
) -> None:
    """A network with one output. Its weights are stored as float16, and widened as it loads."""
    axes = dict.fromkeys(inputs, varying)
    export_graph(network, network, inputs, ["output"], axes, path, quantised=False)
    graph = onnx.load(path)
    for weight in (each for each in graph.graph.initializer if len(each.dims) > 1):
        name, half = weight.name, numpy_helper.to_array(weight).astype(np.float16)
        weight.CopyFrom(numpy_helper.from_array(half, f"{name}.half"))
        cast = helper.make_node("Cast", [weight.name], [name], to=TensorProto.FLOAT)
        graph.graph.node.insert(0, cast)
    helper.set_model_props(graph, dict(facts or {}))
    onnx.save(graph, path)
