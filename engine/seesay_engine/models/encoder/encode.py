"""Encodes pictures and texts with the installed encoder."""

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from seesay_engine.errors import ModelMissingError
from seesay_engine.models.encoder.package import ENCODER, PICTURE_TOWER, PIECES, TEXT_TOWER
from seesay_engine.models.encoder.picture_tower import Encoding, Floats, PictureTower, prepare
from seesay_engine.models.loaded import Models
from seesay_engine.models.recent import last_screens, recalled
from seesay_engine.models.sessions import LOAD_ERRORS
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.picture import Picture

if TYPE_CHECKING:
    from seesay_engine.models.encoder.text_tower import TextTower

_SMALL_CHANGE = 0.04  # of the pixels that show any detail


def _picture_tower(store: Store, one_off: bool) -> PictureTower:
    try:
        return PictureTower(store.folder(ENCODER) / PICTURE_TOWER, one_off=one_off)
    except LOAD_ERRORS as error:
        raise ModelMissingError(words.damaged(ENCODER), ENCODER.name) from error


def _text_tower(store: Store) -> "TextTower":
    from seesay_engine.models.encoder.text_tower import TextTower

    folder = store.folder(ENCODER)
    try:
        return TextTower(folder / TEXT_TOWER, folder / PIECES)
    except LOAD_ERRORS as error:
        raise ModelMissingError(words.damaged(ENCODER), ENCODER.name) from error


def picture_tower(models: Models) -> PictureTower:
    return models.get(_picture_tower, models.one_off, keep=True)


def has_encoder(models: Models) -> bool:
    """Reading works before the encoder has been downloaded, without what only it can tell."""
    return models.store.is_current(ENCODER)


def encode_picture(models: Models, picture: Picture) -> Encoding:
    if picture.origin != "screen":
        return picture_tower(models).encode(picture.preview)
    # A clock that has ticked, or a new message, does not change what sort of screen it is.
    recent: deque[tuple[NDArray[np.uint8], Encoding]] = last_screens(models, "encodings")
    pixels = prepare(picture.preview)
    most = _SMALL_CHANGE * np.count_nonzero(pixels[:, 1:] != pixels[:, :-1])
    for before, encoding in list(recent):
        if np.count_nonzero(before != pixels) <= most:
            return encoding
    encoding = picture_tower(models).encode(Image.fromarray(pixels))
    recent.append((pixels, encoding))
    return encoding


def encode_part(models: Models, part: Image.Image) -> Floats:
    """The vector of a few words, cut from a page."""
    tower, picture = picture_tower(models), Picture.from_image(part)
    seen = (part.size, part.tobytes())
    return recalled(models, "parts", 8, seen, lambda: tower.encode(picture.preview).vector)


def encode_texts(models: Models, texts: Sequence[str]) -> Floats:
    """One row for each text. Its dot product with a picture's vector says how well they fit."""
    return models.get(_text_tower).encode(texts)
