"""Builds the ONNX graph of a MiniLM cross-encoder straight from its safetensors."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from seesay_engine.models.graph import Graph, Precision

_LAYERS, _HEADS = 6, 12
_INPUTS = ("word", "position", "token_type")


def build(weights: Path, target: Path) -> None:
    """From the tokens of a question and a passage, to the log odds that the one answers it."""
    tensors = {name.removeprefix("bert."): each for name, each in load_file(weights).items()}
    graph = Graph()

    def linear(value: str, name: str, precision: Precision = "int8") -> str:
        return graph.linear(value, tensors[f"{name}.weight"], tensors[f"{name}.bias"], precision)

    def added(value: str, more: str, name: str) -> str:
        norm = tensors[f"{name}.LayerNorm.weight"], tensors[f"{name}.LayerNorm.bias"]
        return graph.op("LayerNormalization", graph.op("Add", value, more), *norm, epsilon=1e-12)

    words, places, parts = (
        graph.embedding(name, tensors[f"embeddings.{name}_embeddings.weight"], "int8")
        for name in _INPUTS
    )
    value = added(graph.op("Add", words, places), parts, "embeddings")  # (1, tokens, 384)
    for layer in (f"encoder.layer.{index}" for index in range(_LAYERS)):
        qkv = (linear(value, f"{layer}.attention.self.{n}") for n in ("query", "key", "value"))
        attended = graph.op("MultiHeadAttention", *qkv, num_heads=_HEADS)
        output = f"{layer}.attention.output"
        value = added(value, linear(attended, f"{output}.dense"), output)
        hidden = graph.op("FastGelu", linear(value, f"{layer}.intermediate.dense"))
        output = f"{layer}.output"
        value = added(value, linear(hidden, f"{output}.dense", "int8-rows"), output)
    first = graph.op("Gather", value, np.array(0, np.int64), axis=1)
    odds = linear(graph.op("Tanh", linear(first, "pooler.dense", "float")), "classifier", "float")
    inputs = dict.fromkeys(_INPUTS, (np.int64, (1, "tokens")))
    graph.save(target, inputs, {"odds": (odds, (np.float32, [1, 1]))})
