"""A captioner, with or without an editor, that the user trained and installed over ours."""

import shutil
from pathlib import Path

from engine.errors import SeesayError
from engine.store.store import Store
from engine.store.weights import SHIPPED
from engine.wording import own_model as words

NAME = "own"
PARTS = ("captioner", "editor")


def holds_model(folder: Path) -> bool:
    return any((folder / part / "model.npz").is_file() for part in PARTS)


def folder_with(store: Store, part: str) -> Path:
    """The folder of models to take `part` from: the user's own if it has that part."""
    if not (store.root / NAME / part).is_dir():
        return SHIPPED
    if store.state(NAME) != "installed":
        raise SeesayError(words.unusable(NAME))
    return store.root / NAME


def own_files(store: Store) -> list[Path]:
    return sorted((store.root / NAME).rglob("*.*"))


def install_own(store: Store, source: Path) -> None:
    """Install a folder that `seesay-train export` made, once it is seen to load."""
    from engine.captioning.caption import CalibratedCaptioner
    from engine.editing.edit import load_editor
    from engine.store.weights import load_weights

    parts = [part for part in PARTS if (source / part).is_dir()]
    for part in parts:  # first, so that another encoder is named as the cause
        load_weights(source / part / "model.npz")
    CalibratedCaptioner(source / "captioner")
    if "editor" in parts:
        load_editor(source)
    with store.installing(NAME, source.name) as draft:
        for part in parts:
            shutil.copytree(source / part, draft / part)
