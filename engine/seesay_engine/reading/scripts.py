"""Tells a page in a script that cannot be read, whose words must not be spelt in look-alikes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PIL import Image

from seesay_engine.cores import side_by_side
from seesay_engine.models.classifier import classify
from seesay_engine.models.encoder.encode import encode_part, has_encoder
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.transcript import Transcript

LATIN = "Latin"
_SAMPLES = 7
_LEAST_LENGTH, _VIEW = 4, 8  # line heights
_LEAST_UNREAD = 0.4  # of the samples
_SURE_LETTER = 0.97  # look-alikes of whole words stayed under this on Greek and Russian posters
_LEAST_CHANCE = 0.6


def unread_script(
    models: Models, image: Image.Image, strips: Sequence[Strip], read: Callable[[int], Transcript]
) -> str | None:
    """The script's name, "" if it has none that the encoder knows, or None for a legible page."""
    long = [at for at, strip in enumerate(strips) if strip.length > _LEAST_LENGTH * strip.height]
    chosen = long[:: len(long) // _SAMPLES + 1]
    samples = dict(zip(chosen, side_by_side(read, chosen), strict=True))
    unread = [at for at, line in samples.items() if line.trouble and not line.words]
    if not unread or len(unread) < _LEAST_UNREAD * len(samples):
        return None
    name = script_of(models, image, max((strips[at] for at in unread), key=lambda one: one.length))
    sharp = 2 * sum(samples[at].trouble == "unknown-script" for at in unread) > len(unread)
    return None if name == LATIN or not (name or sharp) else name


def script_of(models: Models, image: Image.Image, strip: Strip) -> str:
    """Its name, or "" if that is not clear. What is no writing at all counts as Latin."""
    if not has_encoder(models):
        return ""
    side = min(strip.length, _VIEW * strip.height)
    view = strip._replace(length=side, height=max(strip.height, 0.35 * side)).cut(image)
    vector = encode_part(models, view)
    name, chance = max(classify(models, "script", vector).chances().items(), key=lambda x: x[1])
    return name if chance > _LEAST_CHANCE else ""


def may_be_look_alikes(line: Transcript) -> bool:
    worded = (word for word in line.words if any(map(str.isalpha, word.text)))
    odd = any(word.confidence < _SURE_LETTER or not word.text.isascii() for word in worded)
    return not line.exact and (odd or bool(line.trouble))


def without_look_alikes(line: Transcript) -> Transcript:
    """A sentence that is nearly all plain Latin letters is in them, as a licence or address is."""
    sure = [word for word in line.words if word.confidence > _SURE_LETTER and word.text.isascii()]
    plain = len(sure) > max(2, 0.7 * len(line.words))
    return line if plain else replace(line, words=(), trouble="unknown-script")
