"""Builds the ONNX graphs of SigLIP's two towers straight from its safetensors."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from safetensors import safe_open

from seesay_engine.models.graph import Graph, Precision

_WIDTH, _HEADS, _LAYERS, _PATCH, _SIDE, _TOKENS = 768, 12, 12, 16, 14, 64


class Tower:
    """The transformer that both towers share."""

    def __init__(self, tensor: Callable[[str], NDArray[Any]], prefix: str) -> None:
        self.graph = Graph()
        self._tensor = tensor
        self._prefix = prefix

    def weight(self, name: str) -> NDArray[Any]:
        return self._tensor(f"{self._prefix}.{name}")

    def norm(self, value: str, name: str) -> str:
        weights = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.graph.op("LayerNormalization", value, *weights, axis=-1, epsilon=1e-6)

    def linear(self, value: str, name: str, precision: Precision) -> str:
        weights = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.graph.linear(value, *weights, precision)

    def mlp(self, value: str, name: str, first: Precision, second: Precision) -> str:
        hidden = self.graph.op("FastGelu", self.linear(value, f"{name}.fc1", first))
        return self.linear(hidden, f"{name}.fc2", second)

    def layers(self, value: str, precision: Precision, after_gelu: Precision) -> str:
        graph = self.graph
        for index in range(_LAYERS):
            layer = f"encoder.layers.{index}"
            normed = self.norm(value, f"{layer}.layer_norm1")
            # As one product, so that their input is quantised once.
            weight, bias = (
                np.concatenate([self.weight(f"{layer}.self_attn.{n}_proj.{part}") for n in "qkv"])
                for part in ("weight", "bias")
            )
            qkv = graph.ops(3, "Split", graph.linear(normed, weight, bias, precision), axis=-1)
            attended = graph.op("MultiHeadAttention", *qkv, num_heads=_HEADS)
            attended = self.linear(attended, f"{layer}.self_attn.out_proj", precision)
            value = graph.op("Add", value, attended)
            normed = self.norm(value, f"{layer}.layer_norm2")
            value = graph.op("Add", value, self.mlp(normed, f"{layer}.mlp", precision, after_gelu))
        return value


def _pool(tower: Tower, tokens: str) -> str:
    """Attention pooling. Its one query is fixed, so the key projection folds into it."""
    graph = tower.graph
    size = _WIDTH // _HEADS
    w_q, w_k, w_v = np.split(tower.weight("head.attention.in_proj_weight"), 3)
    b_q, _, b_v = np.split(tower.weight("head.attention.in_proj_bias"), 3)
    query = (w_q @ tower.weight("head.probe").ravel() + b_q).reshape(_HEADS, size)
    keys = np.einsum("hs,hsw->wh", query / size**0.5, w_k.reshape(_HEADS, size, _WIDTH))
    scores = graph.op("Transpose", graph.op("MatMul", tokens, keys), perm=[0, 2, 1])
    mixed = graph.op("MatMul", graph.op("Softmax", scores, axis=-1), tokens)
    per_head = w_v.reshape(_HEADS, size, _WIDTH).transpose(0, 2, 1)
    values = graph.op("MatMul", graph.reshape(mixed, _HEADS, 1, _WIDTH), per_head)
    values = graph.op("Add", graph.reshape(values, 1, _WIDTH), b_v)
    pooled = tower.linear(values, "head.attention.out_proj", "float")
    normed = tower.norm(pooled, "head.layernorm")
    return graph.op("Add", pooled, tower.mlp(normed, "head.mlp", "float", "float"))


def build_picture_tower(weights: Path, target: Path, *, quantised: bool = True) -> None:
    """Write a graph from 224 x 224 RGB bytes to the pooled vector and the patch tokens."""
    with safe_open(weights, "np") as file:
        tower = Tower(file.get_tensor, "vision_model")
        graph = tower.graph
        patches = graph.reshape("pixels", _SIDE, _PATCH, _SIDE, _PATCH * 3)
        patches = graph.reshape(graph.op("Transpose", patches, perm=[0, 2, 1, 3]), 1, _SIDE**2, -1)
        patches = graph.op("Cast", patches, to=onnx.TensorProto.FLOAT)
        patches = graph.op("Sub", patches, np.array(127.5, np.float32))
        kernel = tower.weight("embeddings.patch_embedding.weight").transpose(0, 2, 3, 1)
        offset = tower.weight("embeddings.position_embedding.weight") + tower.weight(
            "embeddings.patch_embedding.bias"
        )
        value = graph.linear(patches, kernel.reshape(_WIDTH, -1) / 127.5, offset, "float")
        # A few tokens carry huge values after the GELU, and would swamp a shared scale.
        precisions: tuple[Precision, Precision] = (
            ("int8", "int8-rows") if quantised else ("float", "float")
        )
        tokens = tower.norm(tower.layers(value, *precisions), "post_layernorm")
        pooled = _pool(tower, tokens)
    graph.save(
        target,
        {"pixels": (np.uint8, [_SIDE * _PATCH, _SIDE * _PATCH, 3])},
        {
            "pooled": (pooled, (np.float32, [1, _WIDTH])),
            "tokens": (tokens, (np.float32, [1, _SIDE**2, _WIDTH])),
        },
    )


def build_text_tower(weights: Path, target: Path, *, quantised: bool = True) -> None:
    """Write a graph from rows of 64 token ids to their vectors."""
    # One scale for a whole input damages this tower, so it gets one for each block.
    precision: Precision = "int8-blocks" if quantised else "float"
    with safe_open(weights, "np") as file:
        tower = Tower(file.get_tensor, "text_model")
        graph = tower.graph
        value = graph.embedding("ids", tower.weight("embeddings.token_embedding.weight"), precision)
        value = graph.op("Add", value, tower.weight("embeddings.position_embedding.weight"))
        value = tower.layers(value, precision, precision)
        last = graph.op("Gather", value, np.array(_TOKENS - 1, np.int64), axis=1)
        vectors = tower.linear(tower.norm(last, "final_layer_norm"), "head", precision)
    graph.save(
        target,
        {"ids": (np.int64, ["texts", _TOKENS])},
        {"vectors": (vectors, (np.float32, ["texts", _WIDTH]))},
    )
