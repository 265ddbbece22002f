"""The rules that need an image's picture."""

import re
from collections.abc import Callable

from seesay_engine.alt_text.cached_picture import CachedPicture
from seesay_engine.alt_text.document import Image
from seesay_engine.alt_text.findings import Rule
from seesay_engine.alt_text.languages import Languages
from seesay_engine.alt_text.page_rules import LONGEST
from seesay_engine.alt_text.plain_descriptions import is_plain_description

# Chosen on the dev photographs; see benchmarks/alt_accuracy.py.
LEAST_SIMILARITY = 0.035
# A page or a screen may be about a thing that it does not show, and a logo may be named anything.
_LEAST_SIMILARITY_IF_SHORT = {"photo": 0.03, "drawing": 0.01, "screenshot": 0.0, "chart": 0.0}
_MOST_DOUBTFUL_SIMILARITY = 0.1  # most true captions lie above it, and are spared the editor
_SHORT = range(2, 6)  # words
_LEAST_SCENE_PIXELS = 100  # a smaller picture may stand for a number, as stars do
_LARGE = (300, 200)  # the longer side and the shorter


def picture_rule(
    languages: Languages,
    image: Image,
    picture: CachedPicture,
    language: Callable[[], str],
    *,
    mend: bool,
) -> Rule | None:
    """The rule that the image breaks, of those that need its picture."""
    if image.state == "empty":
        # In a link that has words, as on a card, the photograph may well add nothing.
        # Editors leave alt="" in HTML unasked. In any other syntax, somebody typed it.
        meant = image.control or (image.slot and image.slot.syntax != "html")
        wanted = not meant and is_large(image, picture) and picture.kind == "photo"
        return "empty-photo" if wanted else None
    text = image.name
    if re.fullmatch(r"\d[\d\W_]*", text) and not image.control:
        shown = re.sub(r"\D", "", text) in picture.digits
        return None if shown or min(picture.size) < _LEAST_SCENE_PIXELS else "mismatch"
    wrong = _misfits(text, picture)
    doubtful = mend and not wrong and _is_doubtful(text, picture)
    if not (wrong or doubtful) or languages.of_text(text, [language(), "en"]) != "en":
        return None
    return "mismatch" if wrong or picture.mended(text) else None


def _misfits(text: str, picture: CachedPicture) -> bool:
    if len(text.split()) in _SHORT:
        least = _LEAST_SIMILARITY_IF_SHORT.get(picture.kind)
        return least is not None and picture.similarity(text) < least and picture.could_show(text)
    return (
        is_plain_description(text)
        and picture.similarity(text) < LEAST_SIMILARITY
        and picture.kind == "photo"
    )


def _is_doubtful(text: str, picture: CachedPicture) -> bool:
    """Whether it is worth the editor's time to look for one wrong word."""
    plain = is_plain_description(text) and len(text) <= LONGEST
    return (
        plain and picture.similarity(text) < _MOST_DOUBTFUL_SIMILARITY and picture.kind == "photo"
    )


def is_large(image: Image, picture: CachedPicture) -> bool:
    (width, height), (full_width, full_height) = image.size, picture.size
    scale = width / full_width if width else height / full_height if height else 1.0
    return scale * max(picture.size) >= _LARGE[0] and scale * min(picture.size) >= _LARGE[1]
