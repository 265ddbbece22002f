"""The folder of installed models. A model in it is either whole or absent."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import filterfalse
from pathlib import Path
from typing import Literal

import seesay_resources
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.home import data_folder
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.manifest import FORMAT, Manifest, sha256_of
from seesay_engine.models.store.package import Package, Progress

State = Literal["installed", "missing", "damaged", "newer"]

# Only the desktop bundle has this folder. Its models are used where they lie.
BUNDLED = seesay_resources.FOLDER / "store"


class Store:
    def __init__(self, root: Path | None = None, bundled: Path = BUNDLED) -> None:
        self.root = root or data_folder() / "models"
        self._bundled = bundled

    def names(self) -> list[str]:
        return sorted(path.name for path in self.root.glob("[!.]*") if path.is_dir())

    def state(self, name: str, *, thorough: bool = False) -> State:
        folder = self._place(name)
        if not folder.is_dir():
            return "missing"
        try:
            manifest = Manifest.read(folder)
            if manifest.format > FORMAT:
                return "newer"
            # Installers do not keep files' times.
            sound = manifest.matches(folder, thorough=thorough, dated=folder.parent == self.root)
            return "installed" if sound else "damaged"
        except (OSError, ValueError):
            return "damaged"

    def is_current(self, package: Package, *, thorough: bool = False) -> bool:
        return (
            self.state(package.name, thorough=thorough) == "installed"
            and Manifest.read(self._place(package.name)).revision == package.revision
        )

    def folder(self, package: Package) -> Path:
        """Where a package's files are, once they are known to be sound."""
        if not self.is_current(package):
            message = words.unusable(package, self.state(package.name))
            raise ModelMissingError(message, package.name)
        return self._place(package.name)

    def install(self, package: Package, progress: Progress, source: Path | None = None) -> None:
        """Download a package, or take its files from the folder `source`, and keep the result."""
        downloads = self.root / ".downloads" / package.name
        with self.installing(package.name, package.revision) as draft:
            if source is None:
                for each in filterfalse(self.is_current, package.companions):
                    self.install(each, lambda done, _all: progress(done, package.download_size))
                _download_all(package, downloads, progress)
            else:
                _check_source(package, source)
            if package.convert:
                package.convert(source or downloads, draft)
            else:
                for file in package.files:
                    shutil.copyfile((source or downloads) / file.name, draft / file.name)
        shutil.rmtree(downloads, ignore_errors=True)

    @contextmanager
    def installing(self, name: str, revision: str) -> Iterator[Path]:
        """Give an empty folder to fill, which becomes the model only if all goes well."""
        draft = self.root / f".draft-{name}"
        with self._changing(name):
            try:
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                yield draft
                Manifest.of_folder(draft, name, revision).write(draft)
                self._discard(name)
                draft.rename(self.root / name)
            finally:
                shutil.rmtree(draft, ignore_errors=True)

    def remove(self, name: str) -> None:
        unfinished = [path for path in self.root.glob(".downloads/*") if path.name == name]
        unfinished += (path for path in self.root.glob(".draft-*") if path.name == f".draft-{name}")
        if name not in self.names() and not unfinished:
            bundled = self._bundled / name in self._bundled.glob("*")
            raise SeesayError(words.bundled(name) if bundled else words.not_installed(name))
        with self._changing(name):
            self._discard(name)
            for folder in unfinished:
                shutil.rmtree(folder)

    def _place(self, name: str) -> Path:
        """The user's own copy comes first, so that installing can mend a damaged bundle."""
        own = self.root / name
        return own if own.is_dir() or not (self._bundled / name).is_dir() else self._bundled / name

    def _discard(self, name: str) -> None:
        """Rename first, so that a kill cannot leave half a model under its own name."""
        old = self.root / f".old-{name}"
        shutil.rmtree(old, ignore_errors=True)
        if (self.root / name).exists():
            (self.root / name).rename(old)
            shutil.rmtree(old, ignore_errors=True)

    @contextmanager
    def _changing(self, name: str) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with FileLock(self.root / f".lock-{name}", timeout=0):
                yield
        except Timeout as error:
            raise SeesayError(words.busy(name)) from error
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise SeesayError(words.disk_full(str(self.root))) from error
            raise SeesayError(words.cannot_write(str(self.root), error)) from error


def _download_all(package: Package, folder: Path, progress: Progress) -> None:
    from seesay_engine.models.store.download import download

    folder.mkdir(parents=True, exist_ok=True)
    before = sum(each.download_size for each in package.companions)

    def report(done: int, _size: int) -> None:
        progress(before + done, package.download_size)

    for file in package.files:
        download(file, folder, report)
        before += file.size


def _check_source(package: Package, source: Path) -> None:
    for file in package.files:
        path = source / file.name
        if not path.is_file() or sha256_of(path) != file.sha256:
            raise SeesayError(words.wrong_source(str(path), file.url))
