"""Asks the encoder whether a line is written by hand."""

from PIL import Image

from seesay_engine.models.encoder.encode import encode_picture, has_encoder
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, Arrays, load_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip

VECTORS = SHIPPED / "handwriting.npz"
_LEAD = 0.009
_VIEW = 7  # line heights


def _vectors(_store: Store) -> Arrays:
    return load_weights(VECTORS)[1]


def is_handwriting(models: Models, image: Image.Image, strip: Strip) -> bool:
    if not has_encoder(models):
        return False
    side = min(strip.length, _VIEW * strip.height)
    view = strip._replace(length=side, height=max(strip.height, 0.6 * side)).cut(image)
    seen = encode_picture(models, Picture.from_image(view)).vector
    fit = {name: float(vector @ seen) for name, vector in models.get(_vectors).items()}
    # Printed Arabic is joined up, too.
    return fit["hand"] > max(fit["print"] + _LEAD, fit["arabic"])
