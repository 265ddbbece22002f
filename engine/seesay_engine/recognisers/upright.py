"""Notices a photograph that lies on its side, and stands it up."""

from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.flaws import is_featureless
from seesay_engine.recognisers.likeness import TURNS, turn_scores
from seesay_engine.scene.scene import Scene, shared

# A score is about 1 higher for the true turn than for the others.
_SUSPECT, _CONFIRMED = 0.15, 0.65


@shared
def upright(photo: Scene) -> Scene:
    """The photograph itself, unless a quarter turn makes it look far more natural."""
    scores = turn_scores(photo)
    turn = max(TURNS[1:], key=scores.__getitem__)
    lead = scores[turn] - scores[0]
    if lead < _SUSPECT or is_featureless(photo):
        return photo
    # Anything tilted or seen from above is suspect, but it stays so when it is turned.
    stood = Scene(
        photo.models, Picture.from_image(photo.picture.preview.rotate(-turn, expand=True))
    )
    after = turn_scores(stood)
    return stood if lead + after[0] - after[-turn] > _CONFIRMED else photo
