"""A captioner, with or without an editor, that the user trained and installed over ours."""

from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.models import wording as words
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED

NAME = "own"


def folder_with(store: Store, part: str) -> Path:
    """The folder of models to take `part` from: the user's own if it has that part."""
    if not (store.root / NAME / part).is_dir():
        return SHIPPED
    if store.state(NAME) != "installed":
        raise SeesayError(words.unusable(NAME))
    return store.root / NAME
