"""Real Argos packs, built from small T5 models and kept in the cache folder."""

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock

from seesay_engine.home import cache_folder
from seesay_engine.models.store.store import Store

_NAMES = {"en": "English", "de": "German", "fr": "French", "ro": "Romanian"}
# Read at import, since tests go on to point SEESAY_HOME at empty folders.
_CACHE = cache_folder() / "test-packs"


def pack_file(source="en", target="de") -> Path:
    """An .argosmodel file: from English to de, fr or ro, or from one of those to English."""
    path = _CACHE / f"translate-{source}_{target}-1_0.argosmodel"
    _CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(_CACHE / "lock"):
        if not path.exists():
            model = _converted("google-t5/t5-small" if source == "en" else "google/flan-t5-small")
            draft = path.with_suffix(".draft")
            with zipfile.ZipFile(draft, "w") as archive:
                top = f"translate-{source}_{target}-1_0"
                archive.writestr(f"{top}/metadata.json", json.dumps(metadata(source, target)))
                for file in sorted(model.rglob("*.*")):
                    archive.write(file, f"{top}/{file.relative_to(model).as_posix()}")
            draft.rename(path)
    return path


def metadata(source, target):
    return {
        "package_version": "1.0",
        "argos_version": "1.9.0",
        "from_code": source,
        "from_name": _NAMES[source],
        "to_code": target,
        "to_name": _NAMES[target],
        "source_prefix": f"translate {_NAMES[source]} to {_NAMES[target]}: ",
    }


def install_pack(home: Path, source="en", target="de") -> None:
    """Install a pack in the SEESAY_HOME `home`."""
    from seesay_engine.models.translation.install import install_file

    install_file(Store(home / "models"), pack_file(source, target))


def _converted(repository):
    folder = _CACHE / repository.split("/")[1]
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            # In a process of its own, to keep PyTorch out of the tests that check for its absence.
            subprocess.run([sys.executable, __file__, repository, f"{scratch}/pack"], check=True)
            Path(scratch, "pack").rename(folder)
    return folder


def _convert(repository, folder):
    from ctranslate2.converters import TransformersConverter
    from huggingface_hub import hf_hub_download

    TransformersConverter(repository).convert(str(folder / "model"), quantization="int8")
    config = folder / "model" / "config.json"
    config.write_text(json.dumps(json.loads(config.read_bytes()) | {"add_source_eos": True}))
    pieces = Path(hf_hub_download(repository, "spiece.model"))
    (folder / "sentencepiece.model").write_bytes(pieces.read_bytes())


if __name__ == "__main__":
    _convert(sys.argv[1], Path(sys.argv[2]))
