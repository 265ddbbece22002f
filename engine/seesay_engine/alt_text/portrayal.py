"""Words for a picture itself, from the facts that `look` finds in it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from seesay_engine.alt_text.borne_out import borne_out, portrait_for
from seesay_engine.facts.description import Description
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Glance
from seesay_engine.jobs.look import look
from seesay_engine.recognisers.chart.chart import Chart
from seesay_engine.recognisers.second_look import can_look_again
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

# Chosen on other photographs than those of the published figure.
_SURE, _LIKELY = 0.8, 0.5
_GOOD_FIT, _BEST_FIT = 0.07, 0.11
_CLEAR = 0.98  # an arrow or a magnifying glass is easily taken for a letter
_SURE_KIND = 0.8
_MOST_WORDS = 25
_BUTTON_HEIGHT = 120
_LOW_BUTTON = 40  # too low for a photograph, whatever its icon looks like


class Summary(NamedTuple):
    """Only the first is our own English, and so to be translated."""

    what: str = ""
    words: str = ""


def caption_for(scene: Scene, fit: Callable[[str], float]) -> tuple[str, bool]:
    """English words for a photograph, and whether `describe` would say them with no hedge."""
    found = Description.of(look(scene, "caption"))
    caption, sure = found.caption or "", found.confidence >= _SURE
    if found.confidence >= _LIKELY and " or " not in caption:
        least = _GOOD_FIT if sure or can_look_again(scene.models) else _BEST_FIT
        if (text := borne_out(scene, caption, fit)) and fit(text) >= least:
            return text[:1].upper() + text[1:], sure
    return portrait_for(caption, fit).capitalize(), False


def words_on(scene: Scene) -> str:
    """All the words of a logo, a button or a picture of text, if every one is clear."""
    kind = kind_of(scene)[0]
    tallest = _LOW_BUTTON if kind == "photo" else _BUTTON_HEIGHT
    if kind not in ("logo", "document") and scene.picture.image.height > tallest:
        return ""
    seen = _glance(scene)
    return "" if seen.more else _clear_words(seen)


def summary_of(scene: Scene) -> Summary:
    """Of a chart, a screenshot or a page."""
    kind, chance = kind_of(scene)
    if kind not in ("chart", "screenshot", "document") or chance < _SURE_KIND:
        return Summary()
    if kind == "screenshot":
        seen = _glance(scene)
        heading = _clear_words(replace(seen, paragraphs=seen.paragraphs[:1]))
        return Summary() if heading[:1].islower() else Summary(kind, heading)  # or it is none
    facts = list(look(scene, "describe"))
    if chart := next((fact for fact in facts if isinstance(fact, Chart)), None):
        axes = " / ".join(filter(None, (chart.upward, chart.along)))
        return Summary("chart" if chart.hedged else chart.type, chart.title or axes)
    found = Description.of(facts)
    senders = (one.value for one in found.facts if one.type == "sender" and not one.hedged)
    sender = next(senders, "") if found.subject != "form" else ""
    return Summary(found.subject or kind, sender or _clear_words(_glance(scene)))


def _glance(scene: Scene) -> Glance:
    return next(fact.glance for fact in look(scene, "label") if isinstance(fact, Writing))


def _clear_words(seen: Glance) -> str:
    words = [word for paragraph in seen.paragraphs for word in paragraph.words]
    if len(words) > _MOST_WORDS or any(word.unsure or word.struck for word in words):
        return ""
    if any(paragraph.confidence < _CLEAR for paragraph in seen.paragraphs):
        return ""
    text = without_emblem(paragraph.text for paragraph in seen.paragraphs)
    return text if sum(map(str.isalnum, text)) > 1 else ""


def without_emblem(paragraphs: Iterable[str]) -> str:
    """A logo's emblem is often its first letter, or looks like some other."""
    text = " ".join(word for one in paragraphs if len(one.strip()) > 1 for word in one.split())
    text = re.sub(r"^([^\W\d_]) (?=(?i:\1))", "", text)
    return "" if re.match(r"(?![AaI])[^\W\d_] |[^\w$€£#@\"“(¿¡+-]", text) else text
