"""The record inside each installed model's folder: what it is, and what its files hash to."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

FORMAT = 1
FILE_NAME = "manifest.json"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class StoredFile:
    sha256: str
    size: int
    modified: int


@dataclass(frozen=True)
class Manifest:
    name: str
    revision: str
    files: dict[str, StoredFile]
    format: int = FORMAT

    @classmethod
    def of_folder(cls, folder: Path, name: str, revision: str) -> "Manifest":
        files = {
            path.relative_to(folder).as_posix(): StoredFile(
                sha256_of(path), path.stat().st_size, path.stat().st_mtime_ns
            )
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path != folder / FILE_NAME
        }
        return cls(name, revision, files)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """Raises OSError where there is none, and ValueError where it makes no sense."""
        try:
            stored = json.loads((folder / FILE_NAME).read_bytes())
            if stored["format"] > FORMAT:
                return cls(stored["name"], "", {}, stored["format"])
            files = {name: StoredFile(**file) for name, file in stored["files"].items()}
            return cls(stored["name"], stored["revision"], files, stored["format"])
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(error) from error

    def write(self, folder: Path) -> None:
        (folder / FILE_NAME).write_text(json.dumps(asdict(self), indent=1), "utf-8")

    def matches(self, folder: Path, *, thorough: bool = False, dated: bool = True) -> bool:
        """Hashing would slow every start, so an untouched file is hashed only if `thorough`."""
        for name, stored in self.files.items():
            path = folder / name
            if not path.is_file() or path.stat().st_size != stored.size:
                return False
            touched = dated and path.stat().st_mtime_ns != stored.modified
            if (thorough or touched) and sha256_of(path) != stored.sha256:
                return False
        return True
