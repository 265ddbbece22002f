"""What is said of a pack's or a cover's print: its largest words, its strength and its date."""

import re
from collections.abc import Callable
from dataclasses import replace

from rapidfuzz.fuzz import partial_ratio

from seesay_engine.facts.paper import Label, Quote
from seesay_engine.facts.strengths import BEARS_ON_DOSE, strengths_in
from seesay_engine.reading.quotes import MOST_LABEL_WORDS, WORD, Print, Span, terms
from seesay_engine.recognisers.hand.expiry import is_about_dates, pack_dates

# Large on many packs and covers, and never the name.
_NO_NAME = terms(
    r"www|https?|com|ingredients?|zutaten|net (?:wt|weight)|keep \w+|prescription only",
    r"best sell\w*|author of|\w*recycl\w*",
)
_NUTRITION = terms(r"nutri(?:tion|cion|zion|cao)\w*|nahrwert\w*|voedingswaarde\w*|naringsvarde\w*")
_SERVING_OR_ENERGY = terms(r"serving size|per 100 ?(?:g|ml)|calories|energ(?:y|ie|ia)|brennwert")
_MOST_WORDS = 18  # a brand, a name and a variety seldom have more
_LEAST_SHARE = 0.55  # of the second largest type, since a brand may dwarf all the rest
_LEAST_SIZE = 1.1  # times the usual type, where there is too much to say it all
_LEAST_CONFIDENCE = 0.88  # fancy type is misread below this
_LEAST_LIKENESS = 85  # of 100, at which a line repeats another


def name_of(page: Print, strength: Quote | None, nearness: Callable[[Span], float]) -> list[Span]:
    """In the order of the pack, less the line of its `strength`. Few words are all said."""
    cells = [
        x
        for x in page.cells
        if WORD.search(x.text)
        and x.paragraph().confidence > _LEAST_CONFIDENCE
        and nearness(x)
        and 2 * sum(map(str.isdecimal, x.text)) < sum(map(str.isalpha, x.text))
        and not (_NO_NAME.search(x.plain) or x.text[0] in '"“')
        and not any(map(is_about_dates, page.run_on(x)))
        and not (strength and x.text == strength.sentence)
    ]
    weight = {x: x.type_size * nearness(x) ** 0.5 for x in cells}
    cells.sort(key=lambda x: -weight[x])
    few = sum(len(x.words) for x in cells) <= _MOST_WORDS
    chosen: list[Span] = []
    for cell in cells:
        share = weight[cell] / weight[cells[:2][-1]]
        large = few or (share >= _LEAST_SHARE and page.size_of(cell) > _LEAST_SIZE)
        alike = (
            partial_ratio(cell.plain, x.plain) for x in chosen if len(cell.text) <= len(x.text)
        )
        # "No added" and "sugar" must not be parted.
        lines = [
            x
            for x in page.run_on(cell)
            # A brand dwarfs the small print around it, and is no part of its sentence.
            if (x.type_size > cell.type_size / 3 or x.leads_on or few)
            and x not in chosen
            and not (strength and x.text == strength.sentence)
        ]
        room = sum(len(x.words) for x in (*chosen, *lines)) <= _MOST_WORDS
        if large and room and max(alike, default=0) < _LEAST_LIKENESS:
            chosen += lines if few or not page.together(lines).is_prose else []
    return _in_lines(page, [x for x in page.cells if x in chosen])


def _in_lines(page: Print, cells: list[Span]) -> list[Span]:
    """A name that is set over several lines is said as one."""
    groups: list[list[Span]] = []
    for cell in cells:
        above = page.next_to(cell, -1)
        group = next((each for each in groups if each[-1] is above), None)
        low, high = sorted((cell.type_size, above.type_size if above else 0))
        if group and (low > 0.75 * high or above in page.run_on(cell)):
            group.append(cell)
        else:
            groups.append([cell])
    return [page.together(group) for group in groups]


def nutrition_of(page: Print) -> list[Span]:
    """The heading, serving and energy of a panel that is what the picture is of."""
    headings = [x for x in page.cells if _NUTRITION.search(x.plain)][:1]
    if not headings or any(
        x.type_size > 1.7 * headings[0].type_size
        and len(x.text) > 4
        and not _SERVING_OR_ENERGY.search(x.plain)
        for x in page.cells
    ):
        return []
    wanted = [
        x
        for x in page.cells
        if _SERVING_OR_ENERGY.search(x.plain) and len(x.words) <= MOST_LABEL_WORDS
    ]
    lines = [x if re.search(r"\d", x.text) else page.rows[x.row] for x in wanted]
    return headings + [x for x in dict.fromkeys(lines) if re.search(r"\d", x.text)][:3]


def label_of(page: Print, *, medicine: bool) -> Label:
    return Label(medicine, _strength_of(page) if medicine else None, tuple(pack_dates(page)))


def _strength_of(page: Print) -> Quote | None:
    """It is said in its line. Two are two ingredients or a dose, and either alone would mislead."""
    found = [(text, cell) for cell in page.cells for text in strengths_in(cell.text)]
    largest = max((cell.type_size for _, cell in found), default=0)
    # Small print that is unclear as well is a blister's or another side's.
    found = [(text, x) for text, x in found if x.type_size > largest / 2 or not x.quote().hedged]
    if len({text.replace(" ", "").casefold() for text, _ in found}) != 1:
        return None
    for text, cell in sorted(found, key=lambda each: -each[1].type_size):
        around = [page.rows[cell.row], *page.run_on(cell), *filter(None, [page.next_to(cell, -1)])]
        if not any(BEARS_ON_DOSE.search(x.plain.replace("prescription only", "")) for x in around):
            start = cell.text.index(text)
            label = " ".join(cell.text.replace(text, "").split())
            return replace(cell.quote(start, start + len(text)), label=label, sentence=cell.text)
    return None
