"""Names fruit, vegetables and packs, of which the captioner knows only a few."""

import re
from collections import Counter
from collections.abc import Iterator

from seesay_engine.facts.picture import Caption, Certainty
from seesay_engine.models.classifier import Match
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.quotes import plain
from seesay_engine.recognisers.hand.packages import front_lines
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

# Chosen on fruit, cartons and COCO's photographs.
_LEAST_CHANCE, _LEAST_FIT = 0.95, 0.095
_LEAST_PACKED = 0.7
_LEAST_SURE, _LEAST_PROBABLE = 0.9, 0.5
_LEAST_UNPRINTED = 0.7  # the chance at which contents are named that the print does not name
_LEAST_BEYOND_PRINT = 0.97  # and at which they are named plainly
_PRINTED_ODDS = 100  # what a name gains by being printed on the pack
_LEAST_COMPOUND = 5  # letters, from which a word counts at the end of another: "Vollmilch"


def _pack_in(scene: Scene, ranked: list[Match]) -> tuple[str, float]:
    """The print outranks the look. Where it does not bear a guess out, only the pack is named."""
    nearer = {each.name: each.chance for each in ranked}
    if ranked[0].chance < _LEAST_SURE:
        # Cartons differ by their print, which the encoder can make out only from nearer.
        width, height = scene.picture.image.size
        box = Box(width // 6, height // 6, width - width // 6, height - height // 6)
        nearer = glance(Scene(scene.models, scene.picture.crop(box))).chances("produce", "package")
    printed = _printed_names(scene)
    odds = {
        each: (each.chance * nearer[each.name]) ** 0.5 * _PRINTED_ODDS ** (each.name in printed)
        for each in ranked
    }
    best = max(odds, key=odds.__getitem__)
    chance = odds[best] / sum(odds.values())
    # A variety, such as apple juice, is left to the print.
    best = best._replace(phrase=re.sub(rf"(?<= of ).* (?={best.name}$)", "", best.phrase))
    if (
        best.name in printed
        or not front_lines(scene)
        or (chance > _LEAST_BEYOND_PRINT and not printed)
    ):
        return best.phrase, chance
    if chance > _LEAST_UNPRINTED:
        return best.phrase, min(chance, _LEAST_SURE)
    packs: Counter[str] = Counter()
    for each in odds:
        packs[each.phrase.partition(" of ")[0]] += round(100 * odds[each] / sum(odds.values()))
    [(pack, percent)] = packs.most_common(1)
    return pack if percent > 100 * _LEAST_UNPRINTED else "a pack", 1.0


def _printed_names(scene: Scene) -> set[str]:
    # Accents are the first thing lost in small print.
    known = {plain(word): meant for word, meant in glance(scene).bank.words.items()}
    names: set[str] = set()
    words = re.findall(r"[^\W\d_]+", plain(" ".join(line.text for line in front_lines(scene))))
    while words:
        word = words.pop(0)
        if words and word + words[0] in known:  # "oat milk" is not milk
            word += words.pop(0)
        ends = (word[start:] for start in range(max(1, len(word) - _LEAST_COMPOUND + 1)))
        misread = (x for x in known if len(x) > _LEAST_COMPOUND + 1 and x[1:] == word[1:])
        names.update(next((known[x] for x in (*ends, *misread) if x in known), ()))
    return names


def claim(scene: Scene) -> float:
    if kind_of(scene)[0] != "photo":
        return 0.0
    look = glance(scene)
    chance, packed = look.chance("produce", "package"), look.chance("package", "medicine")
    return max(chance, packed) if chance >= _LEAST_CHANCE or packed >= _LEAST_PACKED else 0.0


def recognise(scene: Scene) -> Iterator[Caption]:
    look = glance(scene)
    ranked, packed = look.ranked("produce", "package"), look.chance("package", "medicine")
    fits = (
        look.chance("produce", "package") >= _LEAST_CHANCE
        and max(x.fit for x in ranked) >= _LEAST_FIT
    )
    phrase, chance = ranked[0].phrase, ranked[0].chance
    if fits and packed > _LEAST_PROBABLE:
        phrase, chance = _pack_in(scene, ranked)
    elif not fits:
        # The captioner would guess at the contents, which only the print can tell.
        medicine = look.chance("medicine")
        if packed < _LEAST_PACKED or not (medicine > _LEAST_SURE or front_lines(scene)):
            return
        phrase, chance = (
            ("a pack of medicine", medicine) if medicine > _LEAST_PROBABLE else ("a pack", packed)
        )
    certainty: Certainty = (
        "sure" if chance > _LEAST_SURE else "probable" if chance > _LEAST_PROBABLE else "unsure"
    )
    yield Caption(phrase, chance, certainty)
