"""A preset: all the settings of one run, from a TOML file and the command line."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args, get_type_hints

from seesay_engine.errors import SeesayError

FORMAT = 1
FOLDER = Path(__file__).parent / "presets"


@dataclass(frozen=True)
class Data:
    # The layout to take, where a folder holds several.
    layout: Literal["jsonl", "coco", "karpathy", "folder"] = "jsonl"
    encoder: Literal["seesay", "inception-v3", "resnet-50", "bottom-up", "detector"] = "seesay"
    pretrained: bool = True  # false leaves a torchvision encoder untrained, for trying a preset
    least_count: int = 12
    shortest: int = 1
    longest: int = 18
    text_only: bool = True  # also learn from captions that have no picture
    text_tower: bool = False  # whether their stand-ins for pictures draw on the text tower


@dataclass(frozen=True)
class Stage:
    learning_rate: float
    epochs: float = 1.0
    batch: int = 96  # over all the processes
    objective: Literal["cross-entropy", "self-critical"] = "cross-entropy"
    # "muon" takes the inner convolutions and the recurrent layers, and leaves the rest to AdamW.
    optimiser: Literal["adamw", "sgd", "muon"] = "adamw"
    weight_decay: float = 0.1
    # "linear" warms up and falls to nothing. "steps" falls by a fifth every three epochs.
    schedule: Literal["linear", "steps"] = "linear"
    pictures_only: bool = False


@dataclass(frozen=True)
class Gru:
    embedding: int = 256
    width: int = 384
    layers: int = 3
    residual: bool = True
    dropout: float = 0.1
    # Each layer starts by passing its input on. Otherwise a word fades in a deep, plain stack.
    open_gates: bool = False
    # The rest are not in the paper.
    norm: bool = False
    aim: float = 0.0  # the CIDEr to ask for; 0 trains without telling the model any


@dataclass(frozen=True)
class AtdNet:
    embedding: int = 256
    region: int = 256
    attention: int = 128
    text: int = 96
    width: int = 320
    dropout: float = 0.2
    # The paper's ablations, in its order.
    reading: Literal["none", "attention", "lstm", "bilstm"] = "bilstm"
    # The rest are not in the paper, whose model spends many epochs just learning to copy.
    copying: bool = False
    guidance: float = 0.0
    bidirectional: bool = False  # each raw word is encoded with those after it too
    components: int = 0  # regions are reduced to so many principal components; 0 keeps all
    text_only: bool = False  # whether data.text_only holds for it too


@dataclass(frozen=True)
class Raw:
    """Where ATD-Net's raw captions come from, and the share that gets each kind of noise."""

    results: str = ""  # a COCO results file; without one, the true caption is made noisy
    teacher: str = ""  # a finished GRU run, which lends its embeddings and its mistakes
    paper_swaps: float = 0.0  # the chance for each word of the paper's six groups
    swap: float = 0.0
    two_swaps: float = 0.0
    mistake: float = 0.0
    misreading: float = 0.0


@dataclass(frozen=True)
class Preset:
    name: str
    model: Gru | AtdNet
    stages: dict[str, Stage]
    data: Data = field(default_factory=Data)
    raw: Raw = field(default_factory=Raw)
    seed: int = 0


def preset_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def load_preset(name: str, changes: Sequence[str] = (), run: str = "") -> Preset:
    """`name` is one of ours or a file. Each change reads like "gru.layers=8"."""
    path = FOLDER / f"{name}.toml" if name in preset_names() else Path(name)
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        message = f"{name} is no file, and none of the presets: {', '.join(preset_names())}."
        raise SeesayError(message) from error
    except ValueError as error:
        raise SeesayError(f"{path} is not TOML in UTF-8: {error}") from error
    for change in changes:
        _change(tables, change)
    if tables.pop("format", FORMAT) != FORMAT:
        raise SeesayError(f"{path} is for a newer Seesay. Update Seesay to use it.")
    models = [(key, kind) for key, kind in (("gru", Gru), ("atd-net", AtdNet)) if key in tables]
    if len(models) != 1 or not isinstance(tables.get("stages"), dict):
        raise SeesayError(f"{path} needs [gru] or [atd-net], not both, and a [stages.NAME].")
    [(key, kind)] = models
    stages = {
        name: _filled(Stage, table, f"stages.{name}")
        for name, table in tables.pop("stages").items()
    }
    parts = {
        "model": _filled(kind, tables.pop(key), key),
        "stages": {name: stage for name, stage in stages.items() if stage.epochs},
        "data": _filled(Data, tables.pop("data", {}), "data"),
        "raw": _filled(Raw, tables.pop("raw", {}), "raw"),
    }
    seed = tables.pop("seed", 0)
    if tables or not isinstance(seed, int) or not parts["stages"]:
        problem = f"no setting {', '.join(tables)}" if tables else "a bad seed or no epochs"
        raise SeesayError(f"The preset has {problem}. See the presets in {FOLDER}.")
    return Preset(run or path.stem, seed=seed, **parts)


def _change(tables: dict[str, Any], change: str) -> None:
    key, equals, text = change.partition("=")
    *parents, last = key.strip().split(".")
    for parent in parents:
        tables = tables.setdefault(parent, {})
        if not isinstance(tables, dict):
            raise SeesayError(f"{key} is not a setting.")
    if not equals:
        raise SeesayError(f'Write "{change}" as a key and a value, such as gru.layers=8.')
    try:
        tables[last] = tomllib.loads(f"value = {text}")["value"]
    except ValueError:
        tables[last] = text  # a word or a path needs no quotes


def _filled(kind: type, table: object, where: str) -> Any:
    hints = get_type_hints(kind)
    if not isinstance(table, Mapping):
        raise SeesayError(f"{where} must be a table of: {', '.join(hints)}.")
    for key, value in table.items():
        if key not in hints:
            raise SeesayError(f"{where}.{key} is not a setting. There are: {', '.join(hints)}.")
        wanted, choices = hints[key], get_args(hints[key])
        if choices and value not in choices:
            raise SeesayError(f"{where}.{key} must be one of: {', '.join(choices)}.")
        if not choices and type(value) not in ((int, float) if wanted is float else (wanted,)):
            raise SeesayError(f"{where}.{key} must be of type {wanted.__name__}, not {value!r}.")
        least = int(wanted is int and getattr(kind, key, 1) != 0)
        if wanted in (int, float) and not value >= least:
            raise SeesayError(f"{where}.{key} must be at least {least}.")
    try:
        return kind(**table)
    except TypeError as error:
        raise SeesayError(f"{where} needs a learning_rate.") from error
