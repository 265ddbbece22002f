"""English words for what a photograph, a drawing or a product looks like."""

import math
import re
from collections.abc import Callable, Iterator

from seesay_engine.alt_text.findings import Certainty
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.models.classifier import LOGIT_SCALE
from seesay_engine.recognisers.caption.caption import photo_caption
from seesay_engine.recognisers.editor.mending import LONGEST_CAPTION
from seesay_engine.recognisers.second_look import checked_sentence
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

Similarity = Callable[[str], float]  # of a text to the picture, by the encoder

# Chosen on COCO's dev photographs, and on pictures of four sites that give no published figure.
_LEAST_SURE_CONFIDENCE = 0.8
_LEAST_CAPTION_SIMILARITY = 0.06
_LEAST_SENTENCE_SIMILARITY = 0.03  # its nouns have been checked already
_LEAST_MENDED_SIMILARITY, _LEAST_MENDED_GAIN = 0.07, 0.02
_LEAST_PORTRAIT_CHANCE, _LEAST_KIND_CHANCE, _LEAST_COLOUR_CHANCE = 0.5, 0.35, 0.6
_LEAST_RIVAL_CHANCE = 0.8  # of a kind that the name gainsays
_MOST_MENDED_WORDS = 2
_LIKELY_KINDS = 8  # a name that is none of these is about something else

_COLOURS = (
    "black white grey beige brown red pink orange yellow green blue purple silver gold".split()
)
_PHRASE = re.compile(
    r"(?: while| that| is| are| \w+ing(?<!building)(?<!painting)| (?:parked|filled|topped|covered"
    r"|stopped|docked|perched|dressed|lined|made|surrounded|up|out|together))*"
    r" (?:on|in|at|with|next to|near|by|under|down|through|over|for|while|from|beside|holding"
    r"|and(?<!black and)(?<!white and)) | (?:is|are) \w+ing "
)
# The encoder cannot confirm which thing is on which, and "camera" is often the one that took it.
_UNCHECKABLE = re.compile(r"\b(?:photo|picture|image|camera|on top of|under)")
_PREAMBLE = re.compile(r"^an? (?:black and white |old |blurry )?(?:photo|picture|image) of ")
_FILLER = re.compile(
    r" (?:is|are) (?:shown|displayed|placed|seen|pictured)| (?:is |are )?in (?:the \w+ of )?"
    r"th(?:is|e) (?:picture|image|photo)| (?:on|in) it$| (?:on|around|with) (?:his|her) .*"
)
_ONE_PERSON = re.compile(r"an? (?:young |old |little )?(?:man|woman|boy|girl|person)\b", re.I)


def descriptions(scene: Scene, photo: bool, similarity: Similarity) -> list[tuple[str, Certainty]]:
    """The best first, each with how sure it is."""
    found = photo_caption(scene) if photo else None
    caption = found.text.partition(" or ")[0] if found else ""
    caption = confirmed_start(caption, similarity) if caption else ""
    caption = caption if caption and similarity(caption) >= _LEAST_CAPTION_SIMILARITY else ""
    sure = bool(caption and found and found.confidence >= _LEAST_SURE_CONFIDENCE)
    sentence = as_phrase(checked_sentence(scene) or "")
    if sentence and similarity(sentence) < _LEAST_SENTENCE_SIMILARITY:
        sentence = ""
    # Two models that share nothing have then named the same things.
    agreed = sure and set(caption.split()[1:]) <= set(sentence.split())
    texts: dict[str, Certainty] = {sentence: "sure" if agreed else "likely"}
    texts.setdefault(caption, "sure" if sure else "guess")
    return [(text[:1].upper() + text[1:], how) for text, how in texts.items() if text]


def as_phrase(sentence: str) -> str:
    """Alt text names a scene: "A boy is running, and ..." becomes "A boy running"."""
    text = re.sub(
        r"^((?:\S+ ){5,}?\S+), (?:\w+ing|with|each|while|which) .*", r"\1", sentence.rstrip(".")
    )
    text = re.sub(r" (?:is|are)(?= (?:\w+ing|\w+ed|on|in|at|with)\b)", "", _FILLER.sub("", text))
    return text if " " in text and not _ONE_PERSON.fullmatch(text) else ""


def confirmed_start(caption: str, similarity: Similarity) -> str:
    """It ends before the first phrase that fits the picture worse. Most false words come last."""
    kept = ""
    for longer in _starts(_PREAMBLE.sub("", caption)):
        if kept and (
            _UNCHECKABLE.search(longer[len(kept) :]) or similarity(longer) < similarity(kept)
        ):
            break
        kept = longer
    return f"a portrait of {kept}" if _ONE_PERSON.fullmatch(kept) else kept


def _starts(caption: str) -> Iterator[str]:
    for phrase in _PHRASE.finditer(caption):
        start = caption[: phrase.start()]
        # "A cat" can stand alone, and "a close" cannot.
        if not re.search(r"\b(?:an?|the|of|close|in front|on top)$", start):
            yield start
    yield caption


def is_portrait(scene: Scene) -> bool:
    return glance(scene, "website").chances()["portrait"] > _LEAST_PORTRAIT_CHANCE


def product_look(scene: Scene, name: str, similarity: Similarity) -> tuple[str, str]:
    """Its colour and its kind, each only if it is clear and its name does not give it."""
    kinds = glance(scene, "product").ranked()
    # A name may run its kind into another word, as in "sweatshorts".
    named = [one for one in kinds if one.name.removesuffix("s") in name.lower()]
    confirmed = [one for one in named if one in kinds[:_LIKELY_KINDS]]
    best = (confirmed or kinds)[0]
    if not confirmed and best.chance < (_LEAST_RIVAL_CHANCE if named else _LEAST_KIND_CHANCE):
        return "", ""
    odds = {
        one: math.exp(LOGIT_SCALE * similarity(f"a photo of {one} {best.name}")) for one in _COLOURS
    }
    colour = max(odds, key=odds.__getitem__)
    clear = odds[colour] / sum(odds.values()) >= _LEAST_COLOUR_CHANCE
    given = re.search(rf"(?i)\b(?:{'|'.join(_COLOURS)}|gray|navy)\b", name)
    return colour if clear and not given else "", "" if confirmed else best.name


def mended(scene: Scene, text: str, similarity: Similarity) -> str:
    """The author's sentence with a wrong word put right, if that makes it fit the picture."""
    found = edit(scene, text[:LONGEST_CAPTION])
    if found.original != text or not 0 < len(found.changes) <= _MOST_MENDED_WORDS:
        return ""
    # Who somebody is, the author knows and the picture does not.
    if any(
        _ONE_PERSON.match(f"a {change.before.strip()}")
        and _ONE_PERSON.match(f"a {change.after.strip()}")
        for change in found.changes
    ):
        return ""
    least = max(_LEAST_MENDED_SIMILARITY, similarity(text) + _LEAST_MENDED_GAIN)
    return found.edited if similarity(found.edited) >= least else ""
