"""Opens py3langid's model from an unpacked copy, in a sixth of the time and memory."""

import lzma
import shutil
import tempfile
import threading
import weakref
import zlib
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier

from seesay_engine.home import cache_folder

_PACKED = MODEL_DIR / MODEL_FILE
_TABLES = ("ptc", "pc", "classes", "nextmove", "nextmove_row", "out_feat")


class _Moves:
    """The 39 MB table of moves, left on the disk: a sentence needs a few dozen of its entries."""

    def __init__(self, table: "np.memmap[Any, Any]") -> None:
        self._start, self._size = table.offset, table.itemsize
        self._file = Path(str(table.filename)).open("rb", buffering=0)  # noqa: SIM115
        self._turn = threading.Lock()
        weakref.finalize(self, self._file.close)

    def __getitem__(self, index: int) -> int:
        with self._turn:
            self._file.seek(self._start + index * self._size)
            return int.from_bytes(self._file.read(self._size), "little")


def open_identifier(labels: set[str]) -> LanguageIdentifier:
    version = zlib.crc32(repr((_PACKED.stat().st_size, sorted(labels))).encode())
    folder = cache_folder() / f"languages-{version:08x}"
    try:
        if not folder.is_dir():
            _unpack(folder, labels)
        scores, priors, classes, moves, rows, features = (
            np.load(folder / f"{name}.npy", mmap_mode="r") for name in _TABLES
        )
    except (OSError, ValueError, EOFError):
        # The disk is full or the copy damaged. The library's own way takes 110 MB.
        shutil.rmtree(folder, ignore_errors=True)
        identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
        identifier.set_languages(labels & set(identifier.labels))
        return identifier
    # A memoryview gives plain integers, which the library can shift without overflow.
    return LanguageIdentifier(
        scores, priors, classes.tolist(), _Moves(moves), features.data, True, tk_row=rows.data
    )


def _unpack(folder: Path, labels: set[str]) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".seesay-") as name:
        draft = Path(name, "tables")
        with lzma.open(_PACKED) as packed, Path(name, "whole").open("w+b") as whole:
            shutil.copyfileobj(packed, whole)
            ZipFile(whole).extractall(draft)
        wanted = np.isin(np.load(draft / "classes.npy"), list(labels))
        for path in (draft / f"{table}.npy" for table in _TABLES[:3]):
            np.save(path, np.load(path).compress(wanted, axis=-1))
        if not folder.is_dir():  # another process may have been quicker
            draft.rename(folder)
