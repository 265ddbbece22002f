"""Says whether a photograph on the screen bears out the alt text that its page gives it."""

from collections.abc import Iterator

from seesay_engine.alt_text.browser_notes import authors_text
from seesay_engine.alt_text.picture_rules import LEAST_SIMILARITY
from seesay_engine.alt_text.plain_descriptions import is_plain_description
from seesay_engine.facts.screen import Agreement
from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.translation.detection import language_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_GOOD_FIT = 0.09
_LONGEST = 300  # letters


def agreement(scene: Scene) -> Iterator[Agreement]:
    name = (scene.known.screen and scene.known.screen.alt_text) or ""
    text = " ".join(authors_text(name).split())[:_LONGEST]
    if not text or kind_of(scene)[0] != "photo":
        return
    agrees = None
    if language_of(scene.models, text) == "en":
        fit = float(encode_texts(scene.models, [text])[0] @ scene.encoding.vector)
        # Nobody can see in a photograph that it does not show "Our head of sales".
        wrong = fit < LEAST_SIMILARITY and is_plain_description(text)
        agrees = False if wrong else True if fit > _GOOD_FIT else None
    yield Agreement(text, agrees)
