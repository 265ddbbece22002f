"""Builds the ONNX graphs of SmolVLM, or of a model like it, straight from its safetensors."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
import onnx
from numpy.typing import NDArray
from safetensors import safe_open

from seesay_engine.models.answers.sizes import HEAD_SIZE, SIDE, rotary_tables
from seesay_engine.models.encoder.siglip import Tower
from seesay_engine.models.graph import Graph, Port

Tensors = Callable[[str], NDArray[Any]]

_PATCH, _PATCHES, _SHUFFLE, _GRID = 16, 32, 4, 8
_BLOCK = 64
_STORED_POSITIONS = 512  # loading lengthens the tables


def build(weights: Path, tower: Path, decoder: Path) -> None:
    with safe_open(weights, "np") as file:

        def tensor(name: str) -> NDArray[Any]:
            return np.asarray(file.get_tensor(name), np.float32)

        _build_tower(tensor, tower)
        names = file.keys()
        layers = sum(name.endswith("input_layernorm.weight") for name in names)
        tied = "lm_head.weight" not in names
        head = "model.text_model.embed_tokens.weight" if tied else "lm_head.weight"
        _build_decoder(tensor, decoder, layers, head)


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
        {"tokens": (tokens, (np.float32, [1, _GRID**2, len(projection)]))},
    )


def _rotation(size: int) -> NDArray[np.float32]:
    return np.linalg.qr(np.random.default_rng(0).standard_normal((size, size)))[0].astype(
        np.float32
    )


def _build_decoder(tensor: Tensors, target: Path, layers: int, head: str) -> None:
    """From new tokens and the cache of earlier ones, to the next token's logits and a new cache.

    A token's id is its place in the vocabulary, or -1 for one of the rows of `picture`.
    """

    def weight(name: str) -> NDArray[Any]:
        return tensor(f"model.text_model.{name}.weight")

    graph, width = Graph(), len(weight("norm"))
    heads, key_heads = (len(weight(f"layers.0.self_attn.{n}_proj")) // HEAD_SIZE for n in "qk")
    # A few channels carry huge values, which would swamp int8. Turning the axes spreads them over
    # all channels and changes no result, since the weights turn too (QuaRot, Ashkboos et al. 2024).
    turn, block_turn = _rotation(width), _rotation(_BLOCK)

    def reading(value: str, norm: str, *weights: NDArray[Any]) -> str:
        ones = np.ones(width, np.float32)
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
    value = graph.op("MatMul", graph.op("Where", pictured, "picture", words), turn)
    last = graph.reshape(graph.op("Sub", "length", np.array(1, np.int32)), 1)
    rotary = [graph.constant(table) for table in rotary_tables(_STORED_POSITIONS)]
    inputs: dict[str, Port] = {
        "ids": (np.int64, [1, "new"]),
        "picture": (np.float32, [1, "rows", width]),
        "length": (np.int32, []),
    }
    caches: dict[str, tuple[str, Port]] = {}
    for index in range(layers):
        layer, past = f"layers.{index}", (f"keys{index}", f"values{index}")
        projections = (weight(f"{layer}.self_attn.{part}_proj") for part in "qkv")
        qkv = reading(value, f"{layer}.input_layernorm", *projections)
        given = (qkv, "", "", *past, last, "length", *rotary)
        attended, *present = graph.ops(
            3, "GroupQueryAttention", *given, num_heads=heads, kv_num_heads=key_heads, do_rotary=1
        )
        for name, made in zip(past, present, strict=True):
            inputs[name] = (np.float32, [1, key_heads, "past", HEAD_SIZE])
            caches[f"new_{name}"] = (made, (np.float32, [1, key_heads, "all", HEAD_SIZE]))
        value = adding(value, attended, f"{layer}.self_attn.o_proj")
        projections = (weight(f"{layer}.mlp.{part}_proj") for part in ("gate", "up"))
        both = reading(value, f"{layer}.post_attention_layernorm", *projections)
        gate, up = graph.ops(2, "Split", both, axis=-1)
        hidden = graph.op("Mul", graph.op("QuickGelu", gate, alpha=1.0), up)  # SiLU
        value = adding(value, hidden, f"{layer}.mlp.down_proj")
    # Confidence is read from the logits, so they get the finer and slower kind of int8.
    final = graph.op("MatMul", graph.op("Gather", value, np.array(-1, np.int64), axis=1), turn.T)
    final = graph.op("SimplifiedLayerNormalization", final, weight("norm"), axis=-1, epsilon=1e-5)
    logits = graph.linear(final, tensor(head), None, "int8-blocks")
    graph.save(target, inputs, {"logits": (logits, (np.float32, [1, "words"])), **caches})
