"""Decides what kind of picture this is, from the encoder's vector, its pixels and its origin."""

from pathlib import Path

import numpy as np

from seesay_engine.facts.picture import Kind
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights
from seesay_engine.pictures.layer import PdfPage
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.flaws import find_flaws, is_blank
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.texture import is_flat, is_framed, is_rendered

# Log odds against a kind. The encoder reads, and takes a few words for the scene that they name.
_FLAT: dict[Kind, float] = {"photo": 6}
_FRAMED: dict[Kind, float] = {"drawing": 3, "logo": 3, "chart": 1}
# An image that has the focus is captured alone, so a clear chart or logo stays one.
_ON_SCREEN: dict[Kind, float] = {"photo": 1, "document": 20, "drawing": 4, "logo": 4, "chart": 3}
_IN_PDF: dict[Kind, float] = {"screenshot": 20, "logo": 4}
# It is a photograph, but of something that the captioner hardly knows.
_PHOTO_OF_ONE = 0.7
_LARGEST_ICON = 300  # pixels


class KindProbe:
    """Each kind has several directions, since screens, say, do not all look alike."""

    def __init__(self, path: Path) -> None:
        facts, arrays = load_weights(path)
        self._kinds: list[Kind] = facts["kinds"]
        self._weights, self._offsets, self._owners = (
            arrays[name] for name in ("weights", "offsets", "owners")
        )

    def decide(self, vector: Floats, picture: Picture) -> tuple[Kind, float]:
        kind, chance = self.shown(vector, picture)
        return ("photo", _PHOTO_OF_ONE) if _photographed(kind, picture) else (kind, chance)

    def shown(self, vector: Floats, picture: Picture) -> tuple[Kind, float]:
        """The kind of what is in view, whether or not a camera took it."""
        logits = np.einsum("kw,w->k", self._weights, vector) + self._offsets
        logits = self._against(logits, _FLAT if is_flat(picture) else {})
        logits = self._against(logits, _ON_SCREEN if picture.origin == "screen" else {})
        if isinstance(picture, PdfPage):
            logits = self._against(logits, _IN_PDF)
        elif self._best(logits)[0] in _FRAMED and is_framed(picture):
            logits = self._against(logits, _FRAMED | {"photo": 3, "document": 3})
        return self._best(logits)

    def _against(self, logits: Floats, odds: dict[Kind, float]) -> Floats:
        return (
            logits - np.array([odds.get(kind, 0) for kind in self._kinds], np.float32)[self._owners]
        )

    def _best(self, logits: Floats) -> tuple[Kind, float]:
        chances = np.bincount(self._owners, np.exp(logits - logits.max()))
        best = int(chances.argmax())
        return self._kinds[best], float(chances[best] / chances.sum())


def _photographed(kind: Kind, picture: Picture) -> bool:
    """Whether a camera took this screen, logo or drawing. A page or a chart is one either way."""
    if kind in ("photo", "document", "chart") or picture.origin == "screen" or picture.transparent:
        return False
    if picture.origin == "camera":
        return True
    if is_rendered(picture) or min(picture.preview.size) < _LARGEST_ICON:
        return False
    # A painting has no level ground either.
    return kind != "drawing" or bool(find_flaws(picture))


def _load(_store: Store) -> KindProbe:
    return KindProbe(SHIPPED / "kinds" / "probe.npz")


@shared
def kind_of(scene: Scene) -> tuple[Kind, float]:
    """The likeliest kind, and its chance."""
    if is_blank(scene):
        return "blank", 1.0
    return scene.models.get(_load, keep=True).decide(scene.encoding.vector, scene.picture)


def shows_a_screen(photo: Scene) -> bool:
    probe = photo.models.get(_load, keep=True)
    return probe.shown(photo.encoding.vector, photo.picture)[0] == "screenshot"
