"""Brings the index up to date with a folder."""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from seesay_engine.catalogue import _
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.jobs.search.index import open_index
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture, picture_entries
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words, sign_lines
from seesay_engine.scene.upright import is_clearly_upright


class Progress(NamedTuple):
    done: int
    total: int  # the pictures that are new or have changed
    failed: int  # those of `done` that could not be opened


def update_index(models: Models, folder: Path) -> Generator[Progress, None, None]:
    """Yields before the first new picture and after each. Close it to stop; nothing is lost."""
    if not os.path.isdir(folder):  # noqa: PTH112  # Path.is_dir raises on a name that is too long
        # Translators: {folder} is what the user gave as the folder to search.
        message = _("{folder} is not a folder. Check its name, and that its drive is connected.")
        raise SeesayError(message.format(folder=folder))
    folder = folder.resolve()
    present = _stamps(folder)
    with open_index(folder) as index:
        known = index.stamps()
        index.remove(path for path, stamp in known.items() if present.get(path) != stamp)
        new = sorted(path for path, stamp in present.items() if known.get(path) != stamp)
        failed = 0
        if new:
            yield Progress(0, len(new), failed)
        for done, path in enumerate(new, 1):
            try:
                scene = Scene(models, load_picture(Path(os.fsdecode(path))))
                vector, upright = scene.encoding.vector, is_clearly_upright(scene)
                index.add(path, present[path], _text(scene), vector, upright=upright)
                scene.forget()
            except ModelMissingError:
                raise
            except SeesayError:
                failed += 1
            yield Progress(done, len(new), failed)


def _stamps(folder: Path) -> dict[bytes, str]:
    stamps = {}
    for entry in picture_entries(folder):
        with suppress(OSError):  # it went while we looked
            if entry.is_file():
                status = entry.stat()
                stamps[os.fsencode(entry.path)] = f"{status.st_size} {status.st_mtime_ns}"
    return stamps


def _text(scene: Scene) -> str:
    if kind_of(scene)[0] != "photo":
        page = scene.page
    elif may_hold_words(scene):
        page = scene.page_of(sign_lines(scene))
    else:
        return ""
    return "\n".join(line.text for line in page.lines)
