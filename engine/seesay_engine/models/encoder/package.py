"""The pinned checkpoint of the encoder, and how it becomes what the store keeps."""

import shutil
from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.models.store.package import Package, hub_file

_REPOSITORY = "google/siglip-base-patch16-224"
_REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"

# Every set of weights or vectors records this, so that a mismatch can be refused.
CHECKPOINT = f"{_REPOSITORY}@{_REVISION}"

WEIGHTS = "model.safetensors"
PIECES = "spiece.model"
PICTURE_TOWER = "picture.onnx"
TEXT_TOWER = "text.onnx"


def _title() -> str:
    # Translators: the name of the model that looks at pictures.
    return _("the picture encoder")


def _convert(source: Path, target: Path) -> None:
    from seesay_engine.models.encoder.siglip import build_picture_tower, build_text_tower

    build_picture_tower(source / WEIGHTS, target / PICTURE_TOWER)
    build_text_tower(source / WEIGHTS, target / TEXT_TOWER)
    shutil.copyfile(source / PIECES, target / PIECES)


ENCODER = Package(
    "encoder",
    _title,
    CHECKPOINT,
    tuple(
        hub_file(_REPOSITORY, _REVISION, *file)
        for file in (
            (PIECES, "1e5036bed065526c3c212dfbe288752391797c4bb1a284aa18c9a0b23fcaf8ec", 798_330),
            (
                WEIGHTS,
                "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8",
                812_672_320,
            ),
        )
    ),
    _convert,
)
