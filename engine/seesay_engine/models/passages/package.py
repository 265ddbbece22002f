"""The pinned checkpoint of the ranker, and how it becomes what the store keeps."""

import shutil
from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.models.store.package import Package, hub_file

_REPOSITORY = "cross-encoder/ms-marco-MiniLM-L6-v2"
_REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"

TOKENISER = "tokenizer.json"
GRAPH = "ranker.onnx"
_WEIGHTS = "model.safetensors"


def _title() -> str:
    # Translators: the name of an optional model.
    return _("the model that finds answers in long documents")


def _convert(source: Path, target: Path) -> None:
    from seesay_engine.models.passages.minilm import build

    build(source / _WEIGHTS, target / GRAPH)
    shutil.copyfile(source / TOKENISER, target / TOKENISER)


_FILES = (
    (TOKENISER, "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66", 711_396),
    (_WEIGHTS, "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae", 90_870_598),
)
PASSAGES = Package(
    "passages",
    _title,
    f"{_REPOSITORY}@{_REVISION}",
    tuple(hub_file(_REPOSITORY, _REVISION, *file) for file in _FILES),
    _convert,
)
