"""Reads a formula with the model `maths`, and checks it against itself and against the OCR."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from seesay_engine.catalogue import _
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.mathml import mathml_of, tidied
from seesay_engine.facts.maths import PrintedFormula
from seesay_engine.facts.maths_speech import in_words
from seesay_engine.models.maths.package import MATHS
from seesay_engine.recognisers.notation.regions import Region
from seesay_engine.scene.scene import Scene

AGREED = "formula, read twice alike"
# The model squeezes what it is shown into a square, and slips in other places at each shape.
_MOST_WIDTHS_TO_HEIGHT = (12, 4, 7)
_LEAST_CHANCE_ALONE = 0.9  # of every token, for one reading to do
_LEAST_SHARE_OF_OCR = 0.55  # the OCR itself takes an integral for J, and infinity for 8
_LEAST_LIKENESS = 92  # of 100, which is a sign or two in a long formula
_MOST_SIGNS_A_TILE, _MOST_TILES = 18, 3  # with more in view, it loses its place
_MOST_TOKENS, _MOST_TOKENS_A_SQUARE = 600, 60  # a square of the formula's height


class _Reading(NamedTuple):
    share_of_ocr: float
    least_chance: float
    latex: str
    sense: str  # the same for all ways to write it


def formula_at(scene: Scene, region: Region) -> PrintedFormula:
    latex, agreed = scene.once(best_reading, region)
    tree = mathml_of(latex) if latex else None
    # Translators: said in the place of a mathematical formula.
    text = _("(a formula that I cannot read)") if tree is None else in_words(tree)
    hedged = bool(latex) and not (agreed and is_plain(AGREED))
    place = scene.picture.place(region.whole)
    return PrintedFormula(latex, text, place, hedged, region.before, region.after)


def best_reading(scene: Scene, region: Region) -> tuple[str, bool]:
    """Its LaTeX, or nothing, and whether that is borne out."""
    from rapidfuzz import fuzz

    readings: list[_Reading] = []
    for reading in _readings(scene, region) if is_installed(scene) else ():
        sure = reading.least_chance > _LEAST_CHANCE_ALONE and reading.share_of_ocr == 1
        if sure or any(reading.sense == other.sense for other in readings):
            return reading.latex, True
        readings.append(reading)
    # Readings that have little in common are all guesses.
    near = [
        one
        for one, other in permutations(readings, 2)
        if fuzz.ratio(one.sense, other.sense) >= _LEAST_LIKENESS
    ]
    return max(near).latex if near else "", False


def is_installed(scene: Scene) -> bool:
    return scene.models.store.is_current(MATHS)


def _readings(scene: Scene, region: Region) -> Iterator[_Reading]:
    from seesay_engine.models.maths.network import Transcriber

    model, ink = scene.models.get(Transcriber), _on_white(scene.picture.image.crop(region.box))
    longest = min(_MOST_TOKENS, round(_MOST_TOKENS_A_SQUARE * (1 + ink.width / ink.height)))
    most = min(_MOST_TILES, math.ceil(region.signs / _MOST_SIGNS_A_TILE))
    tiles = 1, most, max(1, most - 1)
    for turn, shape in enumerate(_MOST_WIDTHS_TO_HEIGHT):
        margin = round(ink.height * (0.15 + 0.1 * turn))
        border = margin, max(margin, (ink.width // shape - ink.height) // 2)
        found = model.transcribe(ImageOps.expand(ink, border, "white"), longest, tiles[turn])
        if found and (tree := mathml_of(latex := tidied(found.latex))) is not None:
            printed, written = _letters(region.read), _letters("".join(tree.itertext()))
            share = (printed & written).total() / printed.total() if printed else 1.0
            if share >= _LEAST_SHARE_OF_OCR and written:
                yield _Reading(share, found.least_chance, latex, sense_of(in_words(tree)))


def sense_of(words: str) -> str:
    return re.sub(r"[\s,]", "", words)


def _on_white(image: Image.Image) -> Image.Image:
    grey = image.convert("L")
    grey = ImageOps.invert(grey) if np.median(shades := np.asarray(grey)) < shades.mean() else grey
    return ImageOps.autocontrast(grey).convert("RGB")


def _letters(text: str) -> Counter[str]:
    return Counter(re.findall(r"[a-z\d]", unicodedata.normalize("NFKC", text).lower()))
