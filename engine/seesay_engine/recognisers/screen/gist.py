"""What a screen is for: from its controls where they tell, else from the encoder."""

import re
from collections.abc import Iterator

import numpy as np

from seesay_engine.facts.screen import Control, Gist
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import load_weights
from seesay_engine.recognisers.screen.controls import named
from seesay_engine.recognisers.screen.marks import marks_of
from seesay_engine.recognisers.screen.networks import FOLDER
from seesay_engine.scene.scene import Scene

_PASSWORD = re.compile(
    r"(?i)^(enter )?(your )?(password|passwort|kennwort|contraseña|mot de passe|parola|şifre)$"
)
_SHARPNESS, _SURE = 110, 0.8  # the first is the encoder's own


def gist(scene: Scene) -> Iterator[Gist | Control]:
    marks = marks_of(scene)
    fields = [mark for mark in marks if mark.role == "text field"]
    # A browser's address bar is a third.
    entries = list(named(scene, fields)) if 2 <= len(fields) <= 3 else []
    secret = [entry for entry in entries if _PASSWORD.match(entry.name or entry.value)]
    if len(secret) == 1 and secret[0].target.top == max(each.target.top for each in entries):
        yield Gist("sign-in form", hedged=False)
    elif name := _likeness(scene):
        yield Gist(name, hedged=True)
    bars = [mark for mark in marks if mark.role == "progress bar"]
    if 0 < len(bars) <= 2:
        yield from (bar for bar in named(scene, bars) if bar.value)


def _load(_store: Store) -> tuple[list[str], Floats]:
    facts, arrays = load_weights(FOLDER / "subjects.npz")
    return facts["names"], arrays["vectors"].astype(np.float32)


def _likeness(scene: Scene) -> str:
    """The vectors are of sentences, and those of ordinary screens have no name."""
    names, vectors = scene.models.get(_load)
    fits = _SHARPNESS * (vectors @ scene.encoding.vector)
    chances = np.exp(fits - fits.max())
    best = names[int(fits.argmax())]
    return best if chances[np.array(names) == best].sum() > _SURE * chances.sum() else ""
