"""The pinned checkpoint of the model for questions, and how it becomes what the store keeps."""

import shutil
from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.models.passages.package import PASSAGES
from seesay_engine.models.store.package import Package, hub_file

REPOSITORY = "HuggingFaceTB/SmolVLM-500M-Instruct"
REVISION = "753c1752602b5e739af7a7fa6947a635051897a3"

TOKENISER = "tokenizer.json"
TOWER = "picture.onnx"
DECODER = "decoder.onnx"
WEIGHTS = "model.safetensors"


def _title() -> str:
    # Translators: the name of an optional model.
    return _("the model that answers questions")


def convert(source: Path, target: Path) -> None:
    from seesay_engine.models.answers.smolvlm import build

    build(source / WEIGHTS, target / TOWER, target / DECODER)
    shutil.copyfile(source / TOKENISER, target / TOKENISER)


_FILES = (
    (TOKENISER, "5ece781dc8d2b2f3e2f289ca0ae50b17cfc27dd27bfe7971bb8241e0b964331a", 3_548_256),
    (WEIGHTS, "d05b567eeaf534e83d375551f068ed57b5f52d37c657197f644af5ef9db091a2", 1_015_025_832),
)
ANSWERS = Package(
    "answers",
    _title,
    f"{REPOSITORY}@{REVISION}",
    tuple(hub_file(REPOSITORY, REVISION, *file) for file in _FILES),
    convert,
    (PASSAGES,),
)
