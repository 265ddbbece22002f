"""Installs an .argosmodel file. A pack that fails any check leaves nothing behind."""

import shutil
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path, PurePosixPath

from seesay_engine.errors import SeesayError
from seesay_engine.models.store.store import Store
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.guards import find_fault
from seesay_engine.models.translation.packs import METADATA, Pack

LARGEST_PACK = 2 * 10**9
_LARGEST_METADATA = 10**6
_TRIAL = "Hello, Anna."
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
# Argos's sentence splitters are in there too, and we never run them.
_UNUSED = ("stanza", "minisbd", "spacy")


def pack_files(path: Path) -> list[Path]:
    """The packs in a folder, or the file itself if it is meant as one."""
    if path.is_dir():
        return sorted(path.glob("*.argosmodel"))
    return [path] if path.suffix.lower() in (".argosmodel", ".zip") else []


def install_file(store: Store, path: Path, expected: str | None = None) -> Pack:
    """Check, unpack and try the pack at `path`. `expected` is the name that it must have."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = _members(archive)
            pack = Pack.described_by(archive.read(members[METADATA]), store.root)
            if expected not in (None, pack.name):
                raise ValueError("other languages")
            with store.installing(pack.name, pack.version) as draft:
                for name, member in members.items():
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as packed, (draft / name).open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
                _try(replace(pack, folder=draft))
    except (*_ZIP_ERRORS, ValueError) as error:
        raise SeesayError(words.not_a_pack(path.name)) from error
    except OSError as error:
        raise SeesayError(words.cannot_read_pack(str(path), error)) from error
    return replace(pack, folder=store.root / pack.name)


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The pack's files by their paths within its folder. Raises ValueError if it is no pack."""
    files = {PurePosixPath(file.filename): file for file in archive.infolist() if not file.is_dir()}
    for path in files:
        if path.is_absolute() or ".." in path.parts or set(str(path)) & set("\\:"):
            raise ValueError("a path leaves the folder")
    tops = [path.parent for path in files if path.name == METADATA and len(path.parts) <= 2]
    if len(tops) != 1 or files[tops[0] / METADATA].file_size > _LARGEST_METADATA:
        raise ValueError("no metadata")
    if sum(file.file_size for file in files.values()) > LARGEST_PACK:
        raise ValueError("too large")
    inside = {path.relative_to(tops[0]): files[path] for path in files if tops[0] in path.parents}
    return {str(path): file for path, file in inside.items() if path.parts[0] not in _UNUSED}


def _try(pack: Pack) -> None:
    """The index gives no hashes, so the proof of a pack is that it translates."""
    from seesay_engine.models.translation.runtime import LOAD_ERRORS, open_pack

    try:
        result = open_pack(pack)(_TRIAL)
    except LOAD_ERRORS as error:
        raise ValueError("does not load") from error
    if fault := find_fault(_TRIAL, result):
        raise ValueError(fault)
