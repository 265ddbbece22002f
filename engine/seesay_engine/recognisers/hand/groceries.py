"""Names fruit, vegetables and packs, of which the captioner knows only a few."""

import re
import unicodedata
from collections.abc import Iterator

from seesay_engine.facts.picture import Caption, Certainty
from seesay_engine.models.classifier import Match
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.hand.packages import front_lines
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene, shared

_GROCERY, _FIT = 0.95, 0.095
_SURE, _PROBABLE = 0.9, 0.5
_PRINTED = 100  # the odds that a name gains by being printed on the pack
# The encoder does not know that these are seldom met beside the plain kind.
_RARER, _RARE = {"oat milk", "soy milk", "almond milk", "sour milk", "oat yoghurt"}, 0.4
_COMPOUND = 5  # letters, from which a word counts at the end of another: "Vollmilch"


@shared
def grocery_in(scene: Scene) -> Match | None:
    look = glance(scene)
    ranked = look.ranked("produce", "package")
    if look.chance("produce", "package") < _GROCERY or max(s.fit for s in ranked) < _FIT:
        return None
    if ranked[0].chance > _SURE or look.chance("package") < look.chance("produce"):
        return ranked[0]
    # Cartons differ by their print, which the encoder can make out only from nearer.
    width, height = scene.picture.image.size
    box = Box(width // 6, height // 6, width - width // 6, height - height // 6)
    middle = Scene(scene.models, scene.picture.crop(box))
    nearer = {each.name: each.chance for each in glance(middle).ranked("produce", "package")}
    printed = _printed_names(scene)
    odds = [
        (each.chance * nearer[each.name]) ** 0.5
        * (_PRINTED if each.name in printed else _RARE if each.name in _RARER else 1)
        for each in ranked
    ]
    best, second = sorted(range(len(odds)), key=lambda index: -odds[index])[:2]
    likeliest = ranked[best]._replace(chance=odds[best] / sum(odds))
    if likeliest.chance < _PROBABLE and odds[second] > odds[best] / 2:
        return likeliest._replace(phrase=f"{likeliest.phrase} or {ranked[second].phrase}")
    return likeliest


def _bare(text: str) -> str:
    """Accents are the first thing lost in small print."""
    return unicodedata.normalize("NFD", text.casefold()).encode("ascii", "ignore").decode()


def _printed_names(scene: Scene) -> set[str]:
    known = {_bare(word): meant for word, meant in glance(scene).bank.words.items()}
    names: set[str] = set()
    words = re.findall(r"[^\W\d_]+", _bare(" ".join(line.text for line in front_lines(scene))))
    while words:
        word = words.pop(0)
        if words and word + words[0] in known:  # "oat milk" is not milk
            word += words.pop(0)
        ends = (word[start:] for start in range(max(1, len(word) - _COMPOUND + 1)))
        names.update(next((known[end] for end in ends if end in known), ()))
    return names


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("produce", "package")
    return chance if chance >= _GROCERY and kind_of(scene)[0] == "photo" else 0.0


def recognise(scene: Scene) -> Iterator[Caption]:
    if grocery := grocery_in(scene):
        chance = grocery.chance
        certainty: Certainty = (
            "sure" if chance > _SURE else "probable" if chance > _PROBABLE else "unsure"
        )
        yield Caption(grocery.phrase, chance, certainty)
