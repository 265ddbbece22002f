"""What a chart, a diagram, a screenshot or any other picture with print says."""

import re
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from seesay_engine.alt_text.findings import Graphic
from seesay_engine.catalogue import in_language
from seesay_engine.facts.diagram import Diagram
from seesay_engine.facts.structure import Table
from seesay_engine.jobs.look import look
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.chart.chart import Chart
from seesay_engine.recognisers.chart.values import Value
from seesay_engine.recognisers.text.main_words import main_words
from seesay_engine.scene.genre import PICTURES, SCREENS, FoundGenre, genre_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words
from seesay_engine.scene.texture import is_rendered

# Chosen on the pictures of ten sites, none of which gives the published figure.
_LEAST_LOGO_CONFIDENCE = 0.98  # an arrow or a magnifying glass is easily taken for a letter
_LEAST_LABEL_CONFIDENCE = 0.95
_LEAST_GENRE_CHANCE = 0.85
_LEAST_TITLE_RATIO = 1.25  # of its height to that of the other print
_MOST_GAP_RATIO, _MOST_SIZE_RATIO = 0.45, 1.45  # to the lower of two lines of one label
_MOST_PHOTO_LINES = 5
_LEAST_SIGN_SHARE = 0.025  # of a photograph's height
_MOST_LOGO_WORDS, _MOST_TITLE_WORDS = 25, 14
_MOST_LABEL_LETTERS, _MOST_SCREEN_LETTERS = 200, 110
_LEAST_LETTER_SHARE = 0.8
_MOST_LINES = 150  # more is a dense screen or sheet, which takes many seconds to read
_MOST_BUTTON_PIXELS, _MOST_PHOTO_BUTTON_PIXELS = 120, 40  # in height


class _Label(NamedTuple):
    text: str
    height: float
    top: int


def logo_words(scene: Scene) -> str:
    """All the words of a logo, a button or a picture of text, if every one is clear."""
    kind = kind_of(scene)[0]
    tallest = _MOST_PHOTO_BUTTON_PIXELS if kind == "photo" else _MOST_BUTTON_PIXELS
    if kind not in ("logo", "document") and scene.picture.image.height > tallest:
        return ""
    seen = main_words(scene.page)
    words = [word for one in seen.paragraphs for word in one.words]
    if seen.more or len(words) > _MOST_LOGO_WORDS or any(x.unsure or x.struck for x in words):
        return ""
    doubtful = [word.text for word in words if word.confidence < _LEAST_LOGO_CONFIDENCE]
    if any(len(text) > 1 or text.isdigit() for text in doubtful):
        return ""
    text = without_emblem(
        " ".join(word for word in one.text.split() if word not in doubtful)
        for one in seen.paragraphs
    )
    # In a large drawing, small round shapes are read as noughts.
    counts = str.isalnum if scene.picture.image.height <= _MOST_BUTTON_PIXELS else str.isalpha
    return text if sum(map(counts, text)) > 1 else ""


def without_emblem(paragraphs: Iterable[str]) -> str:
    """A logo's emblem is often its first letter, or looks like some other."""
    text = " ".join(word for one in paragraphs if len(one.strip()) > 1 for word in one.split())
    text = re.sub(r"^([^\W\d_]) (?=(?i:\1))", "", text)
    return "" if re.match(r"(?![AaI])[^\W\d_] |[^\w$€£#@\"“(¿¡+-]", text) else text


def graphic_in(scene: Scene) -> Graphic:
    genre, height = genre_of(scene), scene.picture.image.height
    if not genre or _is_photo(scene, genre):
        signs = _labels(scene.page.largest(8)) if may_hold_words(scene) else []
        return Graphic(labels=_largest([x for x in signs if x.height > _LEAST_SIGN_SHARE * height]))
    page = scene.page
    dense = len(page.strips) > _MOST_LINES
    labels = _labels(page.largest(_MOST_LINES // 5) if dense else page.lines)
    name = _genre_name(scene, genre)
    title = _title(labels, height, on_screen=name.startswith("screenshot"))
    # Scraps of code or of a sheet's cells say nothing.
    others = [one for one in labels if one.text != title and _is_prose(one.text)]
    room = _MOST_SCREEN_LETTERS if name.startswith("screenshot") else _MOST_LABEL_LETTERS
    if name.endswith(("diagram", "chart")) and sum(len(x.text) + 2 for x in others) <= 1.5 * room:
        room *= 2  # to leave out one label of a few would misstate it
    tables = [] if dense or genre.group not in ("table", "program") else page.tables
    found = Graphic(
        name[:1].upper() + name[1:],
        genre.group in PICTURES
        or genre.group == "logo"
        or kind_of(scene)[0] in ("drawing", "logo"),
        title,
        _largest(others, room),
        [one for one in tables[0].headings if one] if tables and genre.group == "table" else (),
        long=""
        if dense
        else "\n".join(
            map(_as_text, tables) if genre.group == "table" else (x.text for x in labels)
        ),
    )
    if genre.group == "chart" and genre.claim:
        facts = look(scene, "describe") if re.search(r"\d", page.text) else ()
        chart = next((one for one in facts if isinstance(one, Chart)), None)
        return _with_chart(found, chart) if chart else found
    if genre.group == "diagram" and genre.claim:
        facts = look(scene, "describe", quick=True)
        diagram = next((one for one in facts if isinstance(one, Diagram)), None)
        if diagram and not diagram.has_gaps:
            with in_language("en"):
                return found._replace(long="\n".join(link.in_words() for link in diagram.links))
    return found


def _genre_name(scene: Scene, genre: FoundGenre) -> str:
    """A published text has no hedge, so it is finer than the kind only where that is clear."""
    clear = genre.claim and glance(scene).ranked()[0].chance >= _LEAST_GENRE_CHANCE
    kind = kind_of(scene)[0]
    if genre.group in SCREENS and clear:
        return f"screenshot of {genre.name.replace('message on a screen', 'dialog')}"
    if clear and genre.group != "game":  # which any page with a game's art is taken for
        return re.sub("^(?:an?|the) ", "", genre.name).replace("logo or icon", "icon")
    if kind == "screenshot" or genre.group in (*SCREENS, "game"):
        return "screenshot"
    if genre.claim and genre.group in ("chart", "diagram", "table", "map"):
        return genre.group
    if kind == "document" and genre.group in ("", "page", "paper"):
        return "document"
    return "illustration" if kind == "drawing" else "graphic"


def _is_photo(scene: Scene, genre: FoundGenre) -> bool:
    """A photograph with some print in it is often taken for a slide, a page or a table."""
    kind = kind_of(scene)[0]
    if genre.claim and genre.group in (*PICTURES, *SCREENS, "cover"):
        return False
    if kind in ("screenshot", "document") and not genre.claim and not scene.page.strips:
        return True  # a product on a plain ground
    sparse = kind in ("photo", "document") and not is_rendered(scene.picture)
    return sparse and len(scene.page.strips) <= _MOST_PHOTO_LINES * (1 + (kind == "photo"))


def _with_chart(found: Graphic, chart: Chart) -> Graphic:
    name = "Chart" if chart.hedged else chart.type[0].upper() + chart.type[1:]
    axes = " against ".join(filter(None, (chart.upward, chart.along)))
    found = found._replace(genre=name, title=chart.title or found.title)
    if not (plot := chart.plot):
        both = chart.upward and chart.along
        return found._replace(title=found.title or axes) if both else found

    def place(value: Value) -> str:
        return " ".join(filter(None, (value.category, value.series)))

    def figure(value: Value) -> str:
        return "about " * value.estimated + value.text

    point = ""
    if (trend := plot.trend()) and trend[0]:
        way, first, last = trend
        point = (
            f"It {'rises' if way > 0 else 'falls'} from {figure(first)} in {first.category} "
            f"to {figure(last)} in {last.category}"
        )
    elif plot.whole and len(highest := plot.extreme(max)) == 1:
        point = f"Highest is {figure(highest[0])}, at {place(highest[0])}"
    long = "\n".join(
        filter(None, (found.title, axes, *(f"{place(x)}: {figure(x)}" for x in plot.values)))
    )
    return found._replace(title=found.title or axes, labels=(), point=point, long=long)


def _as_text(table: Table) -> str:
    return "\n".join(" | ".join(row) for row in table.rows)


def _labels(lines: Sequence[Line]) -> list[_Label]:
    """Each run of lines, once, if all of it is clear."""
    runs: list[list[Line]] = []
    for line in lines:
        run = next((run for run in reversed(runs) if _continues(run[-1], line)), None)
        if run is None:
            runs.append(run := [])
        run.append(line)
    found: dict[str, _Label] = {}
    for run in runs:
        text = " ".join(line.text for line in run).strip('•·|-–*“”" ')
        clear = all(
            word.confidence >= _LEAST_LABEL_CONFIDENCE and not (word.unsure or word.struck)
            for line in run
            for word in line.words
        )
        text = re.sub(r"^(?:[^\w.<(]|[QOX]) ", "", text)  # an icon
        if clear and re.search(r"[^\W\d_]{3}|^[A-Z]{2}$|^No$", text):
            height = median(min(line.strip.height, line.strip.length) for line in run)
            found.setdefault(text.casefold(), _Label(text, height, run[0].box.top))
    return [*found.values()]


def _continues(above: Line, line: Line) -> bool:
    """Whether a label wraps from one to the other, as it does inside a diagram's box."""
    one, two = above.upright, line.upright
    low, high = sorted((one.height, two.height))
    under = -low / 2 < two.top - one.bottom < _MOST_GAP_RATIO * low
    return under and two.left < one.right and one.left < two.right and high < _MOST_SIZE_RATIO * low


def _title(labels: Sequence[_Label], height: int, *, on_screen: bool) -> str:
    """The one label near the top that is plainly larger than the rest."""
    if len(labels) < 2:
        return ""
    best, second = sorted(labels, key=lambda one: -one.height)[:2]
    larger = best.height >= _LEAST_TITLE_RATIO * median(x.height for x in labels if x is not best)
    heads = len(best.text.split()) > 2 and best.top < height / 8
    alone = on_screen or heads or best.height >= _LEAST_TITLE_RATIO * second.height
    worded = on_screen < len(best.text.split()) <= _MOST_TITLE_WORDS and not best.text[0].islower()
    return best.text if larger and alone and worded and best.top < height / 2 else ""


def _is_prose(text: str) -> bool:
    letters = sum(sign.isalpha() or sign in " .,'" for sign in text)
    return letters >= _LEAST_LETTER_SHARE * len(text) and "lorem ipsum" not in text.lower()


def _largest(labels: Sequence[_Label], room: int = _MOST_LABEL_LETTERS) -> list[str]:
    """As many as fit in a short text."""
    kept = set()
    for label in sorted(labels, key=lambda one: -one.height):
        if len(label.text) <= room:
            kept.add(label)
            room -= len(label.text) + 2
        elif kept:
            break
    return [label.text for label in labels if label in kept]
