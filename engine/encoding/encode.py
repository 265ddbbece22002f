"""Encodes pictures and texts with the installed encoder."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from engine.encoding.package import ENCODER, PICTURE_TOWER, PIECES, TEXT_TOWER
from engine.encoding.picture_tower import Encoding, Floats, PictureTower
from engine.errors import ModelMissingError
from engine.models import Models
from engine.pictures.picture import Picture
from engine.sessions import LOAD_ERRORS
from engine.store.store import Store
from engine.wording import store as words

if TYPE_CHECKING:
    from engine.encoding.text_tower import TextTower


def _picture_tower(store: Store) -> tuple[PictureTower, WeakKeyDictionary[Picture, Encoding]]:
    try:
        return PictureTower(store.folder(ENCODER) / PICTURE_TOWER), WeakKeyDictionary()
    except LOAD_ERRORS as error:
        raise ModelMissingError(words.damaged(ENCODER), ENCODER.name) from error


def _text_tower(store: Store) -> "TextTower":
    from engine.encoding.text_tower import TextTower

    folder = store.folder(ENCODER)
    try:
        return TextTower(folder / TEXT_TOWER, folder / PIECES)
    except LOAD_ERRORS as error:
        raise ModelMissingError(words.damaged(ENCODER), ENCODER.name) from error


def encode_picture(models: Models, picture: Picture) -> Encoding:
    """Run the encoder, once for as long as `picture` lives."""
    tower, seen = models.get(_picture_tower, keep=True)
    if picture not in seen:
        seen[picture] = tower.encode(picture.preview)
    return seen[picture]


def encode_texts(models: Models, texts: Sequence[str]) -> Floats:
    """One row for each text. Its dot product with a picture's vector says how well they fit."""
    return models.get(_text_tower).encode(texts)
