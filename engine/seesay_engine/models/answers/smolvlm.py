"""Builds the ONNX graphs of SmolVLM straight from its safetensors."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
import onnx
from numpy.typing import NDArray
from safetensors import safe_open

from seesay_engine.models.answers.sizes import (
    HEAD_SIZE,
    KEY_HEADS,
    LAYERS,
    POSITIONS,
    SIDE,
    WIDTH,
)
from seesay_engine.models.encoder.siglip import Tower
from seesay_engine.models.graph import Graph, Port

Tensors = Callable[[str], NDArray[Any]]

_PATCH, _PATCHES, _SHUFFLE, _GRID = 16, 32, 4, 8
_HEADS, _WORDS, _THETA, _BLOCK = 15, 49280, 100_000, 64


def build(weights: Path, tower: Path, decoder: Path) -> None:
    with safe_open(weights, "np") as file:

        def tensor(name: str) -> NDArray[Any]:
            return np.asarray(file.get_tensor(name), np.float32)

        _build_tower(tensor, tower)
        _build_decoder(tensor, decoder)


def _build_tower(tensor: Tensors, target: Path) -> None:
    """From 512 x 512 RGB bytes to the 64 tokens that stand for the picture."""
    tower = Tower(tensor, "model.vision_model")
    graph = tower.graph
    patches = graph.reshape("pixels", _PATCHES, _PATCH, _PATCHES, _PATCH * 3)
    patches = graph.reshape(graph.op("Transpose", patches, perm=[0, 2, 1, 3]), 1, _PATCHES**2, -1)
    patches = graph.op("Cast", patches, to=onnx.TensorProto.FLOAT)
    kernel = tower.weight("embeddings.patch_embedding.weight").transpose(0, 2, 3, 1)
    kernel = kernel.reshape(len(kernel), -1)
    # Scaling the bytes to run from -1 to 1 folds into the kernel and its offset.
    offset = tower.weight("embeddings.patch_embedding.bias") - kernel.sum(axis=1)
    offset = offset + tower.weight("embeddings.position_embedding.weight")
    value = graph.linear(patches, kernel / 127.5, offset, "float")
    value = tower.norm(tower.layers(value, "int8", "int8-rows"), "post_layernorm")  # (1, 1024, 768)
    value = graph.reshape(value, _GRID, _SHUFFLE, _GRID, -1)
    value = graph.reshape(graph.op("Transpose", value, perm=[0, 2, 1, 3]), 1, _GRID**2, -1)
    projection = tensor("model.connector.modality_projection.proj.weight")
    tokens = graph.linear(value, projection, None, "int8-blocks")
    graph.save(
        target,
        {"pixels": (np.uint8, [SIDE, SIDE, 3])},
        {"tokens": (tokens, (np.float32, [1, _GRID**2, WIDTH]))},
    )


def _rotation(size: int) -> NDArray[np.float32]:
    return np.linalg.qr(np.random.default_rng(0).standard_normal((size, size)))[0].astype(
        np.float32
    )


def _build_decoder(tensor: Tensors, target: Path) -> None:
    """From new tokens and the cache of earlier ones, to the next token's logits and a new cache.

    A token's id is its place in the vocabulary, or -1 for one of the rows of `picture`.
    """
    graph = Graph()
    # A few channels carry huge values, which would swamp int8. Turning the axes spreads them over
    # all channels and changes no result, since the weights turn too (QuaRot, Ashkboos et al. 2024).
    turn, block_turn = _rotation(WIDTH), _rotation(_BLOCK)

    def weight(name: str) -> NDArray[Any]:
        return tensor(f"model.text_model.{name}.weight")

    def reading(value: str, norm: str, *weights: NDArray[Any]) -> str:
        ones = np.ones(WIDTH, np.float32)
        normed = graph.op("SimplifiedLayerNormalization", value, ones, axis=-1, epsilon=1e-5)
        return graph.linear(normed, np.concatenate(weights) * weight(norm) @ turn, None, "int8")

    def adding(value: str, hidden: str, name: str) -> str:
        blocks = graph.op("MatMul", graph.reshape(hidden, -1, _BLOCK), block_turn)
        rows = turn.T @ weight(name)
        rows = (rows.reshape(-1, _BLOCK) @ block_turn).reshape(rows.shape)
        hidden = graph.reshape(blocks, 1, -1, rows.shape[1])
        return graph.op("Add", value, graph.linear(hidden, rows, None, "int8-rows"))

    words = graph.embedding("ids", weight("embed_tokens"), "int8")
    pictured = graph.op("Less", graph.reshape("ids", 1, -1, 1), np.array(0, np.int64))
    value = graph.op("MatMul", graph.op("Where", pictured, "picture", words), turn)  # (1, new, 960)
    last = graph.reshape(graph.op("Sub", "length", np.array(1, np.int32)), 1)
    angles = np.outer(np.arange(POSITIONS), _THETA ** -np.linspace(0, 1, HEAD_SIZE // 2, False))
    rotary = [graph.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
    inputs: dict[str, Port] = {
        "ids": (np.int64, [1, "new"]),
        "picture": (np.float32, [1, "rows", WIDTH]),
        "length": (np.int32, []),
    }
    caches: dict[str, tuple[str, Port]] = {}
    for index in range(LAYERS):
        layer, past = f"layers.{index}", (f"keys{index}", f"values{index}")
        projections = (weight(f"{layer}.self_attn.{part}_proj") for part in "qkv")
        qkv = reading(value, f"{layer}.input_layernorm", *projections)
        given = (qkv, "", "", *past, last, "length", *rotary)
        attended, *present = graph.ops(
            3, "GroupQueryAttention", *given, num_heads=_HEADS, kv_num_heads=KEY_HEADS, do_rotary=1
        )
        for name, made in zip(past, present, strict=True):
            inputs[name] = (np.float32, [1, KEY_HEADS, "past", HEAD_SIZE])
            caches[f"new_{name}"] = (made, (np.float32, [1, KEY_HEADS, "all", HEAD_SIZE]))
        value = adding(value, attended, f"{layer}.self_attn.o_proj")
        projections = (weight(f"{layer}.mlp.{part}_proj") for part in ("gate", "up"))
        both = reading(value, f"{layer}.post_attention_layernorm", *projections)
        gate, up = graph.ops(2, "Split", both, axis=-1)
        hidden = graph.op("Mul", graph.op("QuickGelu", gate, alpha=1.0), up)  # SiLU
        value = adding(value, hidden, f"{layer}.mlp.down_proj")
    # Confidence is read from the logits, so they get the finer and slower kind of int8.
    final = graph.op("MatMul", graph.op("Gather", value, np.array(-1, np.int64), axis=1), turn.T)
    final = graph.op("SimplifiedLayerNormalization", final, weight("norm"), axis=-1, epsilon=1e-5)
    logits = graph.linear(final, tensor("lm_head.weight"), None, "int8-blocks")
    graph.save(target, inputs, {"logits": (logits, (np.float32, [1, _WORDS]))} | caches)
