"""What the store needs to know about a model in order to get it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# Called with the bytes done and the bytes in all. It may raise to cancel.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    sha256: str
    size: int


@dataclass(frozen=True)
class Package:
    name: str
    title: Callable[[], str]
    revision: str
    files: tuple[RemoteFile, ...]
    # Turns a folder of `files` into the folder that is kept. Without it, they are kept as they are.
    convert: Callable[[Path, Path], None] | None = None
    # Smaller packages that help this one, and are downloaded with it. It works without them.
    companions: tuple["Package", ...] = ()

    @property
    def download_size(self) -> int:
        return sum(file.size for each in (self, *self.companions) for file in each.files)

    def is_in(self, folder: Path) -> bool:
        """Whether `folder` seems to hold this package: its largest file, by name and size."""
        largest = max(self.files, key=lambda file: file.size)
        path = folder / largest.name
        return path.is_file() and path.stat().st_size == largest.size


def hub_file(repository: str, revision: str, name: str, sha256: str, size: int) -> RemoteFile:
    """A pinned file on Hugging Face, or on the mirror that HF_ENDPOINT names."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return RemoteFile(name, f"{hub}/{repository}/resolve/{revision}/{name}", sha256, size)
