"""What a picture resembles, among the things that people hold up. It costs one small product."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights
from seesay_engine.scene.scene import Scene, shared

_SHARPNESS = 117  # the encoder's own, from a cosine to a logit
_ASIDE = ("pattern", "light")  # true of things in any other group, so no rivals of theirs


class Sight(NamedTuple):
    name: str
    phrase: str  # the one that fits best
    chance: float
    fit: float  # that phrase's cosine


class _Phrases:
    def __init__(self, _store: Store) -> None:
        facts, arrays = load_weights(SHIPPED / "sights" / "vectors.npz")
        self.groups, self.names, self.phrases = np.array(facts["rows"]).T
        self.words: dict[str, list[str]] = facts["words"]
        self.vectors = arrays["vectors"] * arrays["scales"].reshape(-1, 1)
        self.rivals = ~np.isin(self.groups, _ASIDE)


@dataclass(frozen=True, eq=False)
class Sights:
    known: _Phrases
    fits: Floats
    odds: Floats

    def chance(self, *groups: str) -> float:
        """That the picture is of something in these groups, rather than of anything else."""
        return float(self.odds[self._among(groups)].sum() / self.odds[self.known.rivals].sum())

    def ranked(self, *groups: str) -> list[Sight]:
        """The names in these groups, likeliest first, with chances that add up to one."""
        known, among = self.known, np.flatnonzero(self._among(groups))
        found: dict[str, Sight] = {}
        shares = self.odds / self.odds[among].sum()
        for index in among[np.argsort(-self.fits[among])]:
            name = str(known.names[index])
            best = found.get(name) or Sight(name, str(known.phrases[index]), 0, self.fits[index])
            found[name] = best._replace(chance=best.chance + float(shares[index]))
        return sorted(found.values(), key=lambda sight: -sight.chance)

    def _among(self, groups: tuple[str, ...]) -> np.typing.NDArray[np.bool_]:
        return np.asarray(np.logical_or.reduce([self.known.groups == group for group in groups]))


@shared
def sights(scene: Scene) -> Sights:
    known = scene.models.get(_Phrases, keep=True)
    # Not a BLAS call, whose idle threads would spin on the cores that the captioner needs next.
    fits = np.einsum("pw,w->p", known.vectors, scene.encoding.vector)
    return Sights(known, fits, np.exp(_SHARPNESS * (fits - fits.max())))
