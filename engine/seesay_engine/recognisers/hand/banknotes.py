"""Banknotes, valued where two witnesses agree: printed figures, printed words, or their look."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from seesay_engine.cores import side_by_side
from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.models.ocr import scripts
from seesay_engine.models.ocr.line_reader import THOROUGH
from seesay_engine.pictures.picture import WHOLE, Place
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.detection.finding import find_lines
from seesay_engine.reading.detection.scale import scale_to
from seesay_engine.recognisers.hand.currencies import Currency, currencies
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

TWO_WITNESSES = "banknote, two witnesses"

# All were chosen on euros, reais, dollars and specimens of fifteen currencies.
_LEAST_MONEY, _CLEARLY_MONEY, _LEAST_FIT = 0.3, 0.8, 0.075
_LEAST_CURRENCY, _CLEAR_CURRENCY = 0.8, 0.9
_ODDS_OF_ISSUER, _ODDS_OF_WORDS = 1000, 30  # how many times likelier such print makes a currency
_LEAST_POSSIBLE_LOOK, _LEAST_AGREEING_LOOK, _CLEAR_LOOK = 0.15, 0.6, 0.8
_LEAST_LEGIBLE = 0.8
_LEAST_LARGE = 0.7  # of the thickest line: a plate's number is smaller
_LEAST_PROMINENT = 1.3  # times the usual line
_PIXELS = (400_000, 110_000)  # large, ornate figures show better in a small picture
_MOST_STRIPS = 20


@dataclass(frozen=True)
class Banknote:
    value: int
    witnessed_twice: bool
    hedged: bool
    place: Place = WHOLE


@dataclass(frozen=True)
class Banknotes(Fact):
    """Each value once: notes that overlap cannot be counted."""

    notes: tuple[Banknote, ...]
    currency: str | None

    def subject(self) -> str:
        return "banknote"

    def details(self) -> list[Detail]:
        return [
            Detail("banknote", str(note.value), note.hedged, note.place, currency=self.currency)
            for note in self.notes
        ]


class _Print(NamedTuple):
    text: str
    strip: Strip

    def repeats(self, other: "_Print") -> bool:
        """One place is one witness, however often it is read."""
        apart = math.dist(self.strip[:2], other.strip[:2])
        near = apart < max(*self.strip[2:4], *other.strip[2:4]) / 2
        return near and _digits(self.text) == _digits(other.text)


def claim(scene: Scene) -> float:
    chance = glance(scene).chance("money")
    return chance if chance >= _LEAST_MONEY else 0.0


def recognise(scene: Scene) -> Iterator[Banknotes]:
    look = glance(scene)
    clear = look.chance("money") > _CLEARLY_MONEY and look.ranked("money")[0].fit > _LEAST_FIT
    printed: list[_Print] = []
    for pixels in _PIXELS:
        printed += [new for new in _print_on(scene, pixels) if not any(map(new.repeats, printed))]
        currency, chance = _currency(scene, printed)
        twice, once = _values(scene, currency, printed, known=chance > _LEAST_CURRENCY)
        if (twice and chance > _CLEAR_CURRENCY) or not clear:
            break
    sure = bool(twice) and chance > _CLEAR_CURRENCY
    notes = tuple(
        Banknote(value, sure, not (sure and is_plain(TWO_WITNESSES)), place)
        for value, place in sorted((twice or once).items(), reverse=True)
    )
    if clear or sure:
        named = chance > (_LEAST_CURRENCY if notes else _CLEAR_CURRENCY)
        yield Banknotes(notes, currency.code if named else None)


def _currency(scene: Scene, printed: list[_Print]) -> tuple[Currency, float]:
    """The likeliest, and its chance, from the look and then from the print."""
    look, notes = glance(scene, "currency"), glance(scene, "note")
    odds = {name: chance * look.weight() for name, chance in look.chances().items()}
    for code, each in currencies().items():
        odds[code] += notes.weight(code)
        if any(each.is_named_in(line.text) for line in printed):
            odds[code] *= _ODDS_OF_ISSUER
        if any(each.words_in(line.text) for line in printed):
            odds[code] *= _ODDS_OF_WORDS
    best = max(currencies(), key=lambda code: odds[code])
    return currencies()[best], odds[best] / sum(odds.values())


def _values(
    scene: Scene, currency: Currency, printed: list[_Print], *, known: bool
) -> tuple[dict[int, Place], dict[int, Place]]:
    """Those with two witnesses, and the best of those with one."""
    numbered = (_thickness(line.strip) for line in printed if any(map(str.isdecimal, line.text)))
    large = _LEAST_LARGE * max(numbered, default=0)
    figures = [(v, line.strip) for line in printed for v in currency.figures_in(line.text)]
    words = [(v, line.strip) for line in printed for v in currency.words_in(line.text)]
    main = words + [(value, strip) for value, strip in figures if _thickness(strip) >= large]
    counts, looks = Counter(value for value, _ in figures + words), _looks(scene, currency)
    likeliest = max(looks, key=lambda value: looks[value], default=0)
    usual = median([_thickness(line.strip) for line in printed] or [0])
    twice, once = {}, {}
    for value in counts:
        strip = next(strip for each, strip in main + figures if each == value)
        place = scene.picture.place(strip.box(scene.picture.image.size))
        # A dollar bill prints its district's number, such as 2 or 10, four times in small type.
        small = _thickness(strip) < _LEAST_PROMINENT * usual and (value, strip) not in words
        if small and looks and value != likeliest:
            continue
        # Half of 500 reads as 50, and "five hundred" as "five".
        clipped = any(str(each).startswith(str(value)) for each in {*counts, likeliest} - {value})
        look, is_main = looks.get(value, 0), (value, strip) in main
        repeated = counts[value] > 1 and (is_main or not main)
        agrees = not clipped and (repeated or look > _LEAST_AGREEING_LOOK)
        # Among several notes, the whole picture's look may be another's.
        if not agrees and looks and (repeated or (len(counts) > 1 and not clipped)):
            near = _looks(_near(scene, strip), currency)[value]
            agrees = near > (_CLEAR_LOOK if clipped or not is_main else _LEAST_AGREEING_LOOK)
        if agrees:
            twice[value] = place
        elif is_main and not clipped and (not looks or look > _LEAST_POSSIBLE_LOOK):
            once[value] = place
    # Where the currency is in doubt, the value must also stand out among all currencies' notes.
    among_all = sum(m.chance for m in glance(scene, "note").ranked() if m.name == str(likeliest))
    if not once and min(looks.get(likeliest, 0), 1 if known else among_all) > _CLEAR_LOOK:
        once[likeliest] = WHOLE
    return twice, once if len(once) == 1 else {}


def _looks(scene: Scene, currency: Currency) -> dict[int, float]:
    """Empty for a currency whose notes have no prompts."""
    look = glance(scene, "note")
    chances = look.chances(currency.code) if look.weight(currency.code) else {}
    return {int(value): chance for value, chance in chances.items()}


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _thickness(strip: Strip) -> float:
    return min(strip.length, strip.height)


def _near(scene: Scene, strip: Strip) -> Scene:
    """Enough of one note to show its colour."""
    side = max(strip.length, strip.height) + 3 * _thickness(strip)
    box = Strip(strip.x, strip.y, side, side).box(scene.picture.image.size)
    return Scene(scene.models, scene.picture.crop(box))


def _print_on(scene: Scene, pixels: int) -> list[_Print]:
    """The largest lines, each its own way up. A page has one way up, and a note has several."""
    image = scene.picture.image
    strips = find_lines(scene.models, image, min(2.5, scale_to(image, pixels)))

    def read(strip: Strip) -> _Print:
        turns = [each for each in map(strip.turned, range(4)) if each.height < 1.8 * each.length]
        readings = [
            scripts.recognise(scene.models, turned.cut(image), THOROUGH) for turned in turns
        ]
        legible = [each for each in readings if each.confidence > _LEAST_LEGIBLE]
        texts = (
            " ".join("".join(letter.text for letter in word) for word in each.words)
            for each in sorted(legible, key=lambda each: -each.merit)
        )
        # Upside down, 10 reads as 01 just as well.
        return _Print(next((text for text in texts if not text.startswith("0")), ""), strip)

    largest = sorted(strips, key=lambda each: -_thickness(each))[:_MOST_STRIPS]
    return [each for each in side_by_side(read, largest) if each.text]
