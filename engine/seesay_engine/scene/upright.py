"""Notices a photograph that lies on its side, and stands it up."""

import numpy as np

from seesay_engine.facts.picture import Flaw
from seesay_engine.models.encoder.picture_tower import PATCHES, Encoding, Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, Arrays, load_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.flaws import flaws_of, is_featureless
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

TURNS = (0, 90, -90)  # degrees, anticlockwise
# A score is about 1 higher for the true turn than for the others.
_SUSPECT, _CONFIRMED = 0.15, 0.65


@shared
def upright(photo: Scene) -> Scene:
    """The photograph itself, unless a quarter turn makes it look far more natural."""
    if photo.known.upright:
        return photo
    scores = _turn_scores(photo)
    turn = max(TURNS[1:], key=scores.__getitem__)
    lead = scores[turn] - scores[0]
    if lead < _SUSPECT or is_featureless(photo):
        return photo
    # Anything tilted or seen from above is suspect, but it stays so when it is turned.
    stood = Scene(
        photo.models, Picture.from_image(photo.picture.preview.rotate(-turn, expand=True))
    )
    after = _turn_scores(stood)
    return stood if lead + after[0] - after[-turn] > _CONFIRMED else photo


def is_clearly_upright(photo: Scene) -> bool:
    """Without the second pass of the encoder that settles a doubt."""
    scores = _turn_scores(photo)
    return max(scores.values()) - scores[0] < _SUSPECT


def frame_flaws(scene: Scene) -> tuple[Flaw, ...]:
    """Only a photograph can be too dark, blurred or on its side."""
    kind = kind_of(scene)[0]
    if kind == "photo" and upright(scene) is not scene:
        return (*flaws_of(scene), "sideways")
    return flaws_of(scene) if kind in ("photo", "blank") else ()


def layout_of(encoding: Encoding) -> Floats:
    """What a picture shows, and how that changes from top to bottom and from left to right."""
    tokens, slope = encoding.tokens.reshape(PATCHES, PATCHES, -1), np.linspace(-1, 1, PATCHES)
    rows, columns = tokens.mean(axis=1), tokens.mean(axis=0)
    changes = [np.einsum("p,pw->w", slope, lines) for lines in (rows, columns)]
    return np.concatenate([encoding.vector, rows.mean(axis=0), *changes], dtype=np.float32)


def _probe(_store: Store) -> Arrays:
    return load_weights(SHIPPED / "kinds" / "turns.npz")[1]


def _turn_scores(photo: Scene) -> dict[int, float]:
    """For each of `TURNS`, how much the picture looks to have been turned by it."""
    probe = photo.models.get(_probe, keep=True)
    scores = np.einsum("tf,f->t", probe["weights"], layout_of(photo.encoding)) + probe["offsets"]
    return dict(zip(TURNS, scores.tolist(), strict=True))
