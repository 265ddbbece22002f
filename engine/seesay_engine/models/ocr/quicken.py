"""Rewrites PP-OCR's recogniser so that it runs in a third of the time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, helper, numpy_helper

from seesay_engine.models.ocr.spelling import alphabet_of, is_wide

Weights = dict[str, onnx.TensorProto]

_RUNTIME = "com.microsoft"
# Two layers with a GELU between them, which do four fifths of the recogniser's work.
_MIXER = "Conv Add Div Erf Add Mul Mul Conv Add".split()
_NEGLIGIBLE = 1e-12
# Nine tenths of the alphabet is Chinese, and is scored only at steps where no other letter fits.
# On daily pictures, no other letter had a logit over 15.4 where a wide one had a chance of 0.1.
_FITTING_LOGIT = 16.0


def quickened(path: Path) -> bytes:
    model = onnx.load(path)
    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    nodes = list(_without_copies(graph))
    graph.input[0].type.tensor_type.shape.dim[2].dim_param = "height"
    nodes = [*_in_int8(nodes[:-3], weights), *_head(model, nodes[-3], nodes[-2], weights)]
    outputs = list(map(helper.make_empty_tensor_value_info, ("common", "steps", "wide")))
    used = {name for node in nodes for name in node.input}
    # A model of its own, filled one weight at a time: protobuf frees nothing that it has held.
    quick = helper.make_model(
        helper.make_graph(nodes, graph.name, graph.input, outputs),
        ir_version=model.ir_version,
        opset_imports=[*model.opset_import, helper.make_opsetid(_RUNTIME, 1)],
    )
    quick.metadata_props.extend(model.metadata_props)
    for name in sorted(used & weights.keys()):
        quick.graph.initializer.append(flushed(weights.pop(name)))
    return bytes(quick.SerializeToString())


def flushed(tensor: onnx.TensorProto) -> onnx.TensorProto:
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
            yield _product(rows, wide, *_layer(first, nodes[1], weights), weights)
            yield helper.make_node("Gelu", [wide], [active], domain=_RUNTIME)
            yield _product(active, narrow, *_layer(second, last, weights), weights)
            yield helper.make_node("Transpose", [narrow], [made], perm=(0, 3, 1, 2))
        elif first.op_type == "AveragePool":
            # It was trained on lines of several heights, but exported for only one.
            yield helper.make_node("ReduceMean", first.input, ["row"], axes=[2])
            pairs: dict[str, Any] = {"kernel_shape": [1, 2], "strides": [1, 2]}
            yield helper.make_node("AveragePool", ["row"], first.output, **pairs)
        else:
            yield first
        nodes = nodes[taken:]


def _head(
    model: onnx.ModelProto, layer: NodeProto, add: NodeProto, weights: Weights
) -> Iterator[NodeProto]:
    """Logits of the common letters at every step, and of the wide ones at some `steps`."""
    wide = is_wide(alphabet_of(model.metadata_props[0].value))
    matrix, bias = _layer(layer, add, weights)
    weights["fitting"] = numpy_helper.from_array(np.array(_FITTING_LOGIT, np.float32), "fitting")
    yield helper.make_node("Squeeze", layer.input[:1], ["features"], axes=[0])
    yield _product("features", "common", matrix[:, ~wide], bias[~wide], weights)
    yield helper.make_node("ReduceMax", ["common"], ["peak"], axes=[1], keepdims=0)
    yield helper.make_node("Less", ["peak", "fitting"], ["steps"])
    yield helper.make_node("Compress", ["features", "steps"], ["unfitted"], axis=0)
    yield _product("unfitted", "wide", matrix[:, wide], bias[wide], weights)


def _layer(layer: NodeProto, add: NodeProto, weights: Weights) -> tuple[NDArray[Any], NDArray[Any]]:
    matrix, bias = (numpy_helper.to_array(weights[node.input[1]]) for node in (layer, add))
    return matrix[:, :, 0, 0].T if layer.op_type == "Conv" else matrix, bias.ravel()


def _product(
    given: str, made: str, matrix: NDArray[Any], bias: NDArray[Any], weights: Weights
) -> NodeProto:
    names = [f"{made}.{part}" for part in ("integers", "scales", "bias")]
    for name, value in zip(names, (*integers(matrix), bias), strict=True):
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
