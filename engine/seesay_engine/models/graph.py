"""A small builder of ONNX graphs from NumPy weights, with int8 matrix products."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnx.external_data_helper import set_external_data

# "int8" scales a whole input at once, "int8-rows" each token apart, "int8-blocks" each 32 values.
Precision = Literal["float", "int8", "int8-rows", "int8-blocks"]
Port = tuple[type[np.generic], Sequence[int | str]]

_RUNTIME = "com.microsoft"
_RUNTIME_OPS = {
    *("DynamicQuantizeMatMul", "FastGelu", "GroupQueryAttention"),
    *("MatMulNBits", "MultiHeadAttention", "QuickGelu"),
}
_BLOCK = 32
_PAGE = 4096


def quantise(weight: NDArray[Any], axis: int, top: int) -> tuple[NDArray[np.int8], NDArray[Any]]:
    """Return symmetric integers within `top`, and the scale that restores them."""
    scale = np.maximum(np.abs(weight).max(axis=axis, keepdims=True), 1e-12) / top
    return np.round(weight / scale).astype(np.int8), scale.astype(np.float32)


class Graph:
    """Collects nodes; each method returns the name of the value that it made."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._weights: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.ops(1, kind, *inputs, **attributes)[0]

    def ops(self, count: int, kind: str, *inputs: str | NDArray[Any], **attrs: Any) -> list[str]:
        names = [item if isinstance(item, str) else self.constant(item) for item in inputs]
        outputs = [f"{kind}{len(self._nodes)}_{index}" for index in range(count)]
        domain = _RUNTIME if kind in _RUNTIME_OPS else ""
        self._nodes.append(helper.make_node(kind, names, outputs, domain=domain, **attrs))
        return outputs

    def constant(self, value: NDArray[Any]) -> str:
        name = f"weight{len(self._weights)}"
        self._weights.append(numpy_helper.from_array(value, name))
        return name

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, np.array(shape, np.int64))

    def linear(
        self, value: str, weight: NDArray[Any], bias: NDArray[Any] | None, precision: Precision
    ) -> str:
        """Apply a layer whose weight is laid out as in PyTorch: (outputs, inputs)."""
        if precision == "int8":
            # Seven bits: without VNNI, x86 saturates on sums of full eight-bit products.
            integers, scale = quantise(weight.T, 0, 63)
            rest = () if bias is None else ("", bias)
            return self.op("DynamicQuantizeMatMul", value, integers, scale[0], *rest)
        if precision == "int8-rows":
            peak = self.op("ReduceMax", value, axes=[-1])
            peak = self.op("Max", peak, np.array(0.2, np.float32))
            scaled = self.op("Mul", value, self.op("Reciprocal", peak))
            product = self.op("Mul", self.linear(scaled, weight, None, "int8"), peak)
        elif precision == "int8-blocks":
            outputs, inputs = weight.shape
            integers, scale = quantise(weight.reshape(outputs, -1, _BLOCK), 2, 127)
            unsigned = (integers.astype(np.int16) + 128).astype(np.uint8)
            sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
            product = self.op(
                "MatMulNBits", value, unsigned, scale[..., 0], accuracy_level=4, **sizes
            )
        else:
            product = self.op("MatMul", value, weight.T)
        return product if bias is None else self.op("Add", product, bias)

    def embedding(self, ids: str, table: NDArray[Any], precision: Precision) -> str:
        if precision == "float":
            return self.op("Gather", table, ids)
        integers, scale = quantise(table, 1, 127)
        rows = self.op("Cast", self.op("Gather", integers, ids), to=onnx.TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", scale, ids))

    def _move_weights_to(self, path: Path) -> None:
        """Weights in a file of their own are mapped, not parsed, which halves the time to load."""
        with path.open("wb") as file:
            for weight in self._weights:
                if len(weight.raw_data) >= _PAGE:
                    file.write(bytes(-file.tell() % _PAGE))
                    set_external_data(weight, path.name, file.tell(), file.write(weight.raw_data))
                    weight.ClearField("raw_data")

    def save(
        self, path: Path, inputs: Mapping[str, Port], outputs: Mapping[str, tuple[str, Port]]
    ) -> None:
        def describe(name: str, port: Port) -> onnx.ValueInfoProto:
            kind = helper.np_dtype_to_tensor_dtype(np.dtype(port[0]))
            return helper.make_tensor_value_info(name, kind, port[1])

        self._move_weights_to(path.with_suffix(".weights"))
        naming = [
            helper.make_node("Identity", [made], [name]) for name, (made, _) in outputs.items()
        ]
        graph = helper.make_graph(
            self._nodes + naming,
            path.stem,
            [describe(name, port) for name, port in inputs.items()],
            [describe(name, port) for name, (_, port) in outputs.items()],
            self._weights,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        path.write_bytes(model.SerializeToString())
