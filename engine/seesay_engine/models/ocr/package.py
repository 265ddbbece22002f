"""RapidOCR's recognisers for other scripts, pinned to the hashes in its own list of models."""

from functools import partial

from seesay_engine.catalogue import _
from seesay_engine.models.store.package import Package, RemoteFile

_REVISION = "v3.10.0"
_FOLDER = f"https://www.modelscope.cn/models/RapidAI/RapidOCR/resolve/{_REVISION}/onnx/PP-OCRv5/rec"


def _title(script: str) -> str:
    return {
        # Translators: the name of a model that reads one script.
        "arabic": _("the reader for Arabic script"),
        # Translators: the name of a model that reads one script.
        "cyrillic": _("the reader for Cyrillic"),
        # Translators: the name of a model that reads one script.
        "devanagari": _("the reader for Devanagari"),
        # Translators: the name of a model that reads one script.
        "greek": _("the reader for Greek"),
        # Translators: the name of a model that reads one script.
        "korean": _("the reader for Korean"),
    }[script]


def _package(script: str, prefix: str, size: int, sha256: str) -> Package:
    name = f"{prefix}_PP-OCRv5_rec_mobile.onnx"
    file = RemoteFile(name, f"{_FOLDER}/{name}", sha256, size)
    return Package(f"read-{script}", partial(_title, script), _REVISION, (file,))


PACKAGES = (
    _package(
        "arabic",
        "arabic",
        8_023_828,
        "c1192e632d0baa9146ae5b756a0e635e3dc63c1733737ebfd1629e87144e9295",
    ),
    _package(
        "cyrillic",
        "cyrillic",
        8_074_092,
        "90f761b4bfcce0c8c561c0cb5c887b0971d3ec01c32164bdf7374a35b0982711",
    ),
    _package(
        "devanagari",
        "devanagari",
        7_940_361,
        "d6f0a906580e3fa6b324a318718f1f31f268b6ea8ef985f91c2012a37f52c91e",
    ),
    _package(
        "greek", "el", 7_832_350, "b4368bccd557123c702b7549fee6cd1e94b581337d1c9b65310f109131542b7f"
    ),
    _package(
        "korean",
        "korean",
        13_488_748,
        "cd6e2ea50f6943ca7271eb8c56a877a5a90720b7047fe9c41a2e541a25773c9b",
    ),
)
