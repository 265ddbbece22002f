"""Notices a photograph that lies on its side, and stands it up."""

from PIL import Image

from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.flaws import is_featureless
from seesay_engine.recognisers.likeness import sideways_odds
from seesay_engine.scene.scene import Scene, shared

# Log odds of lying sideways.
_SUSPECT, _UPRIGHT, _GAIN = 2, -2, 8


@shared
def upright(photo: Scene) -> Scene:
    """The photograph itself, unless a quarter turn makes it look far more natural."""
    odds = sideways_odds(photo)
    if odds < _SUSPECT or is_featureless(photo):
        return photo
    # Anything tilted or seen from above is suspect, but it stays so when it is turned.
    turns = [
        Scene(photo.models, Picture.from_image(photo.picture.preview.transpose(turn)))
        for turn in (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270)
    ]
    best = min(turns, key=sideways_odds)
    return best if sideways_odds(best) < min(_UPRIGHT, odds - _GAIN) else photo
