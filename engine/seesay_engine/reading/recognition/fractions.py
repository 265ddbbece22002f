"""Reads a fraction's two figures apart. The recogniser takes ¼ for ½, and 2¾ for 234."""

from dataclasses import replace

import numpy as np
from PIL import Image

from seesay_engine.facts.levels import FRACTIONS, Level
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import CAREFUL, Letter, Reading
from seesay_engine.models.ocr.scripts import recognise
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.ink import HEIGHT, INK, Blob, Ink

# Small print falls into its parts only where its ink is darkest.
_DARKNESSES = (INK, 0.55, 0.3, 0.68)
_SLANTED = -0.85
_LEVELS: tuple[Level, Level] = "raised", "lowered"


def with_fractions(
    models: Models, image: Image.Image, strip: Strip, usual: Ink, reading: Reading
) -> Reading | None:
    """None if the line has no fraction, or one that does not come apart."""
    places = [letter.place for letter in reading.letters if letter.may_be_fraction]
    percents = [letter.place for letter in reading.letters if letter.text == "%"]
    for darkness in _DARKNESSES if places else _DARKNESSES[:1]:
        ink = Ink(image, strip, darkness) if darkness != INK else usual
        trios = zip(ink.blobs, ink.blobs[1:], ink.blobs[2:], strict=False)
        found = [
            (trio, letters)
            for trio in trios
            if places or not any(abs(ink.x(place) - trio[1].x) < HEIGHT / 2 for place in percents)
            if _is_fraction(ink, *trio) and (letters := _halves(models, ink, *trio))
        ]
        if not found:
            continue
        rest = recognise(models, ink.without(blob for trio, _ in found for blob in trio), CAREFUL)
        for (over, slash, under), letters in found:
            room = slash.box.height / 3.5
            before = (blob.box.right for blob in ink.blobs if blob.x < over.x)
            after = (blob.box.left for blob in ink.blobs if blob.x > under.x)
            earlier = [x.text for x in rest.letters if x.place < letters[0].place]
            whole = "".join(earlier[-1:]).isdecimal()
            rest = rest.with_letters(
                letters,
                space_before=not whole or over.box.left - max(before, default=0) > 1.5 * room,
                space_after=min(after, default=0) - under.box.right > room,
            )
        return replace(rest, unread=min(rest.unread, reading.unread))
    return None


def with_fractions_doubted(reading: Reading) -> Reading:
    """Those that were only recognised."""

    def doubted(letter: Letter) -> Letter:
        guessed = (letter.may_be_fraction and not letter.text.isalpha()) or letter.text in FRACTIONS
        return letter._replace(may_be_digit=True, support=0.5) if guessed else letter

    return replace(reading, words=tuple(tuple(map(doubted, word)) for word in reading.words))


def _is_fraction(ink: Ink, over: Blob, slash: Blob, under: Blob) -> bool:
    middle, size = (slash.box.top + slash.box.bottom) / 2, slash.box.height
    return bool(
        all(0.35 * size < half.box.height < 0.85 * size for half in (over, under))
        and over.box.top + over.box.bottom < 2 * middle < under.box.top + under.box.bottom
        and slash.box.width > size / 5
        and np.min(np.corrcoef(np.nonzero(ink.pixels_of([slash])))) < _SLANTED
    )


def _halves(models: Models, ink: Ink, over: Blob, slash: Blob, under: Blob) -> list[Letter]:
    halves = [recognise(models, ink.alone([half]), CAREFUL) for half in (over, under)]
    texts = ["".join(letter.text for letter in half.letters) for half in halves]
    if not all(len(text) == 1 and text in "12345678" for text in texts) or texts[0] >= texts[1]:
        return []
    return [
        Letter(text, half.confidence, ink.place(slash.x), True, level)
        for text, half, level in zip(texts, halves, _LEVELS, strict=True)
    ]
