"""Asks the encoder whether a line is written by hand."""

from PIL import Image

from seesay_engine.models.classifier import classify
from seesay_engine.models.encoder.encode import encode_picture, has_encoder
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip

_LEAD = 0.009
_VIEW = 7  # line heights


def is_handwriting(models: Models, image: Image.Image, strip: Strip) -> bool:
    if not has_encoder(models):
        return False
    side = min(strip.length, _VIEW * strip.height)
    view = strip._replace(length=side, height=max(strip.height, 0.6 * side)).cut(image)
    seen = encode_picture(models, Picture.from_image(view)).vector
    fit = classify(models, "writing", seen).mean_fit
    # Printed Arabic is joined up, too.
    return fit("hand") > max(fit("print") + _LEAD, fit("arabic"))
