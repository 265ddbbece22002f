"""Exports a PyTorch module as an ONNX graph, int8 unless asked otherwise."""

import logging
import tempfile
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn


class _Calling(nn.Module):
    def __init__(self, model: nn.Module, call: Callable[..., Any]) -> None:
        super().__init__()
        self.model = model
        self.call = call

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
