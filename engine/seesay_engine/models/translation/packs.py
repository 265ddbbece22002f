"""Finds the language packs on this machine: Seesay's own, then those installed for Argos."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from seesay_engine.models.store.store import Store
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.languages import name_of

METADATA = "metadata.json"
_PREFIX = "translate-"


def pack_name(source: str, target: str) -> str:
    """The name in the store, which is also Argos's name for the pack."""
    return f"{_PREFIX}{source}_{target}"


@dataclass(frozen=True)
class Pack:
    folder: Path
    source: str
    target: str
    version: str
    source_prefix: str  # only multi-task models such as T5 need one
    target_prefix: str

    @property
    def name(self) -> str:
        return pack_name(self.source, self.target)

    def title(self) -> str:
        return words.pack_title(name_of(self.source), name_of(self.target))

    @classmethod
    def described_by(cls, metadata: bytes, folder: Path) -> "Pack":
        """Raises ValueError unless `metadata` is that of a translation pack."""
        fields = json.loads(metadata)
        if not isinstance(fields, dict):
            raise ValueError("not an object")
        keys = ("from_code", "to_code", "package_version", "source_prefix", "target_prefix")
        pack = cls(folder, *(str(fields.get(key) or "") for key in keys))
        # The codes become a folder's name.
        if not all(re.fullmatch("[a-z]{2,3}", code) for code in (pack.source, pack.target)):
            raise ValueError("no languages")
        return pack


def _argos_folder() -> Path:
    """Argos keeps to this layout on every system, Windows included."""
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return Path(os.environ.get("ARGOS_PACKAGES_DIR") or data / "argos-translate" / "packages")


def _packs_in(folders: Iterator[Path]) -> Iterator[Pack]:
    for folder in sorted(folders):
        try:
            yield Pack.described_by((folder / METADATA).read_bytes(), folder)
        except (OSError, ValueError):
            continue  # Argos keeps other things there, and the store reports its own damage


def installed_packs(store: Store) -> dict[tuple[str, str], Pack]:
    """Each pack by its source and target."""
    folders = (_argos_folder().glob("*"), store.root.glob(f"{_PREFIX}*"))
    return {(pack.source, pack.target): pack for found in folders for pack in _packs_in(found)}


def route(store: Store, source: str, target: str) -> list[Pack] | None:
    """The packs to pass through in turn: none, one, or two that meet in English."""
    if source == target:
        return []
    packs = installed_packs(store)
    for steps in ([(source, target)], [(source, "en"), ("en", target)]):
        if all(step in packs for step in steps):
            return [packs[step] for step in steps]
    return None
