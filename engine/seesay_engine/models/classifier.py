"""Classifies a picture's vector among the prompts of one bank of `prompts.txt`."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED, load_weights

FOLDER = SHIPPED / "prompts"
LOGIT_SCALE = 117  # the encoder's own, from a cosine to a logit


class Match(NamedTuple):
    name: str
    phrase: str  # the one that fits best
    chance: float
    fit: float  # that phrase's cosine
    group: str


class Bank:
    def __init__(self, _store: Store, name: str) -> None:
        facts, arrays = load_weights(FOLDER / f"{name}.npz")
        self.groups, self.names, self.phrases = np.array(facts["rows"]).T
        self.words: dict[str, list[str]] = facts["words"]  # a printed word, and the names it means
        self.vectors = arrays["vectors"] * arrays["scales"].reshape(-1, 1)


@dataclass(frozen=True, eq=False)
class Scores:
    """Where `groups` are left out, they are the whole bank."""

    bank: Bank
    fits: Floats
    odds: NDArray[np.float64]

    def weight(self, *groups: str) -> float:
        """Odds that can be compared with those of another bank."""
        return float(self.odds[self._among(groups)].sum())

    def chance(self, *groups: str) -> float:
        return self.weight(*groups) / self.weight()

    def ranked(self, *groups: str) -> list[Match]:
        """The names in these groups, likeliest first, with chances that add up to one."""
        bank, among = self.bank, np.flatnonzero(self._among(groups))
        among = among[np.argsort(-self.fits[among])]
        columns = (
            bank.names,
            bank.phrases,
            self.odds / self.weight(*groups),
            self.fits,
            bank.groups,
        )
        found: dict[tuple[str, str], Match] = {}
        for match in map(Match, *(column[among].tolist() for column in columns)):
            if best := found.get(key := (match.group, match.name)):
                match = best._replace(chance=best.chance + match.chance)
            found[key] = match
        return sorted(found.values(), key=lambda match: -match.chance)

    def chances(self, *groups: str) -> dict[str, float]:
        return {match.name: match.chance for match in self.ranked(*groups)}

    def mean_fit(self, name: str) -> float:
        return float(self.fits[self.bank.names == name].mean())

    def _among(self, groups: tuple[str, ...]) -> NDArray[np.bool_]:
        among = np.full(len(self.fits), not groups)
        for group in groups:
            among |= self.bank.groups == group
        return among


def classify(models: Models, bank: str, vector: Floats) -> Scores:
    prompts = models.get(Bank, bank, keep=True)
    # Not a BLAS call, whose idle threads would spin on the cores that the next model needs.
    fits = np.einsum("pw,w->p", prompts.vectors, vector)
    return Scores(prompts, fits, np.exp(LOGIT_SCALE * fits.astype(np.float64)))
