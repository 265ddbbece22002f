"""The files that were read lately, with the place and bookmarks of each, but none of its text."""

from pathlib import Path
from typing import Any, NamedTuple

from seesay_app.result import Spot
from seesay_app.storage.files import StoredFile

_MOST_UNMARKED = 30  # a file with bookmarks is never dropped


class Left(NamedTuple):
    spot: Spot = Spot()
    bookmarks: tuple[Spot, ...] = ()


def _spot(numbers: list[Any]) -> Spot:
    page, line, offset = numbers
    if not all(type(number) is int and number >= 0 for number in numbers) or not page:
        raise ValueError
    return Spot(page, line, offset)


def _parse(stored: dict[str, Any]) -> dict[Path, Left]:
    return {
        Path(path): Left(_spot(spot), tuple(map(_spot, bookmarks)))
        for path, spot, bookmarks in stored["files"]
    }


class Recent:
    def __init__(self, file: StoredFile) -> None:
        self.file = file
        self.files = file.load(_parse) or {}  # the newest first

    def note(self, path: Path, left: Left) -> None:
        if next(iter(self.files.items()), None) != (path, left):
            self._keep({path: left} | self.files | {path: left}, _MOST_UNMARKED)

    def clear(self, *, bookmarks: bool) -> None:
        self._keep({} if bookmarks else self.files, 0)

    def _keep(self, files: dict[Path, Left], unmarked: int) -> None:
        self.files = {
            path: left
            for rank, (path, left) in enumerate(files.items())
            if rank < unmarked or left.bookmarks
        }
        if self.files:
            self.file.save({"files": [(str(path), *left) for path, left in self.files.items()]})
        else:
            self.file.delete()
