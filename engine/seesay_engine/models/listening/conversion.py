"""Turns Whisper's safetensors into an int8 CTranslate2 model, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from seesay_engine.models.listening.file_names import SETTINGS, TOKENISER, WEIGHTS

_HEAD_WIDTH = 64


class _Filler:
    """Copies tensors, named as on the model hub, into the parts of a specification."""

    def __init__(self, tensors: Any) -> None:
        self._names = set(tensors.keys())
        self._tensors = tensors
        self.layers = sum("encoder.layers" in name and "fc1.bias" in name for name in self._names)

    def tensor(self, name: str) -> Any:
        return self._tensors.get_tensor(f"model.{name}")

    def linear(self, part: Any, *names: str) -> None:
        """Several names are joined into one product. Whisper's keys have no bias."""
        part.weight = np.concatenate([self.tensor(f"{name}.weight") for name in names])
        none = np.zeros(len(part.weight) // len(names), np.float32)
        part.bias = np.concatenate(
            [
                self.tensor(f"{name}.bias") if f"model.{name}.bias" in self._names else none
                for name in names
            ]
        )

    def norm(self, part: Any, name: str) -> None:
        part.gamma, part.beta = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def attention(self, part: Any, name: str, *groups: str) -> None:
        self.norm(part.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(part.linear, (*groups, "out"), strict=True):
            self.linear(linear, *(f"{name}.{each}_proj" for each in group.split()))

    def stack(self, part: Any, name: str) -> None:
        part.position_encodings.encodings = self.tensor(f"{name}.embed_positions.weight")
        self.norm(part.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(part.layer):
            prefix = f"{name}.layers.{number}"
            self.attention(layer.self_attention, f"{prefix}.self_attn", "q k v")
            if name == "decoder":
                self.attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v")
            self.norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.linear(layer.ffn.linear_1, f"{prefix}.fc2")


def convert_whisper(source: Path, target: Path) -> None:
    with safe_open(source / WEIGHTS, "numpy") as tensors:
        fill = _Filler(tensors)
        heads = len(fill.tensor("encoder.conv1.bias")) // _HEAD_WIDTH
        spec = WhisperSpec(fill.layers, heads, fill.layers, heads)
        fill.linear(spec.encoder.conv1, "encoder.conv1")
        fill.linear(spec.encoder.conv2, "encoder.conv2")
        fill.stack(spec.encoder, "encoder")
        fill.stack(spec.decoder, "decoder")
        embeddings = fill.tensor("decoder.embed_tokens.weight")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    tokeniser = Tokenizer.from_buffer((source / TOKENISER).read_bytes())
    spec.register_vocabulary([tokeniser.id_to_token(index) for index in range(len(embeddings))])
    settings = json.loads((source / SETTINGS).read_bytes())
    spec.config.suppress_ids = settings["suppress_tokens"]
    spec.config.suppress_ids_begin = settings["begin_suppress_tokens"]
    spec.config.alignment_heads = settings["alignment_heads"]
    spec.config.lang_ids = sorted(settings["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / TOKENISER, target / TOKENISER)
