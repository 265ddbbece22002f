"""Rewrites a PP-OCR network so that it runs in under half the time."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, helper, numpy_helper

Weights = dict[str, onnx.TensorProto]

_RUNTIME = "com.microsoft"
# Two layers with a GELU between them, which do four fifths of the recogniser's work.
_MIXER = "Conv Add Div Erf Add Mul Mul Conv Add".split()
_LARGE = 1_000_000
_NEGLIGIBLE = 1e-12


def quickened(path: Path, *, int8: bool) -> bytes:
    model = onnx.load(path)
    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    nodes = list(_without_copies(graph))
    if int8:
        nodes = list(_in_int8(nodes, weights))
    used = {name for node in nodes for name in node.input}
    # A model of its own, filled one weight at a time: protobuf frees nothing that it has held.
    quick = helper.make_model(
        helper.make_graph(nodes, graph.name, graph.input, graph.output),
        ir_version=model.ir_version,
        opset_imports=[*model.opset_import, helper.make_opsetid(_RUNTIME, 1)],
    )
    quick.metadata_props.extend(model.metadata_props)
    for name in sorted(used & weights.keys()):
        quick.graph.initializer.append(_flushed(weights.pop(name)))
    return bytes(quick.SerializeToString())


def _flushed(tensor: onnx.TensorProto) -> onnx.TensorProto:
    """Training left weights so near to zero that x86 multiplies them fifty times more slowly."""
    if tensor.data_type != onnx.TensorProto.FLOAT:
        return tensor
    weight = numpy_helper.to_array(tensor)
    return numpy_helper.from_array(np.where(np.abs(weight) < _NEGLIGIBLE, 0, weight), tensor.name)


def _without_copies(graph: onnx.GraphProto) -> Iterator[NodeProto]:
    originals: dict[str, str] = {}
    for node in graph.node:
        node.input[:] = [originals.get(name, name) for name in node.input]
        if node.op_type == "Identity" and node.output[0] != graph.output[0].name:
            originals[node.output[0]] = node.input[0]
        else:
            yield node


def _in_int8(nodes: Sequence[NodeProto], weights: Weights) -> Iterator[NodeProto]:
    while nodes:
        first, taken = nodes[0], 1
        if [node.op_type for node in nodes[: len(_MIXER)]] == _MIXER:
            taken = len(_MIXER)
            *_, second, last = nodes[:taken]
            made = last.output[0]
            rows, wide, active, narrow = (f"{made}.{step}" for step in range(4))
            yield helper.make_node("Transpose", first.input[:1], [rows], perm=(0, 2, 3, 1))
            yield _product(rows, wide, first, nodes[1], weights)
            yield helper.make_node("Gelu", [wide], [active], domain=_RUNTIME)
            yield _product(active, narrow, second, last, weights)
            yield helper.make_node("Transpose", [narrow], [made], perm=(0, 3, 1, 2))
        elif first.op_type == "MatMul" and _is_large(weights.get(first.input[1])):
            taken = 2
            yield _product(first.input[0], nodes[1].output[0], first, nodes[1], weights)
        else:
            yield first
        nodes = nodes[taken:]


def _is_large(tensor: onnx.TensorProto | None) -> bool:
    return tensor is not None and math.prod(tensor.dims) > _LARGE


def _product(
    given: str, made: str, layer: NodeProto, add: NodeProto, weights: Weights
) -> NodeProto:
    matrix, bias = (numpy_helper.to_array(weights[node.input[1]]) for node in (layer, add))
    names = [f"{made}.{part}" for part in ("integers", "scales", "bias")]
    values = integers(matrix[:, :, 0, 0].T if layer.op_type == "Conv" else matrix)
    for name, value in zip(names, (*values, bias.ravel()), strict=True):
        weights[name] = numpy_helper.from_array(np.asarray(value), name)
    inputs = [given, *names[:2], "", names[2]]
    return helper.make_node("DynamicQuantizeMatMul", inputs, [made], domain=_RUNTIME)


def integers(matrix: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """A matrix of (inputs, outputs), and a scale for each output.

    Without VNNI, x86 adds each two products in 16 bits. Keeping each two weights within 128
    is as safe as seven bits for each, and about twice as exact.
    """
    peak = np.full(matrix.shape[1], _NEGLIGIBLE, np.float32)
    for one, other in zip(matrix[::2], matrix[1::2], strict=True):
        peak = np.abs([peak, one, other, one + other]).max(axis=0)
    scales = (peak / 127).astype(np.float32)
    return np.array([np.round(row / scales).astype(np.int8) for row in matrix]), scales
