"""Takes the name for a portrait from its page. A face is never identified."""

import re
from collections.abc import Iterable, Sequence

from seesay_engine.alt_text.document import Image
from seesay_engine.alt_text.file_words import file_of, parts_of

_WORD = r"[A-ZÀ-Þ][a-zß-ɏ]+(?:[-'’]?[A-ZÀ-Þ][a-zß-ɏ]+)?"
_PARTICLE = r"(?:van|von|de|der|da|al|[A-Z]\.) "
_NAME = re.compile(rf"(?<![\w'’]){_WORD}(?: (?:{_PARTICLE})*(?:O['’])?{_WORD}){{1,3}}\b")
# Capitalised in headings, and no part of anybody's name.
_NOT_NAMES = frozenset(
    "a about an and at author by contact for from get hello how in join meet my new of on our "
    "profile staff team the this to us we welcome what who why with you your".split()
)


def name_for(image: Image, printed: Sequence[str]) -> str:
    """What stands directly with it, or else the one name nearby that something else bears out."""
    for text in (image.caption, *printed[-2:], image.card, image.after):
        first = re.split(r"[,:|(]| [-–—] ", text)[0].strip()
        if name := _one(_names([first.title() if first.isupper() else first]), whole=first):
            return name
    file = file_of(next(iter(image.addresses), "")).stem
    hints = [part.casefold() for part in parts_of(file) if part.isalpha()]
    near = _names([image.caption, image.card, image.section, image.before, image.after])
    # A word that comes before a first name, such as Developer, is not part of the name.
    hinted = {
        " ".join(words[at:])
        for words in map(str.split, near)
        for at in [next((at for at, word in enumerate(words) if word.casefold() in hints), None)]
        if at is not None and at < len(words) - 1
    }
    twice = _names([image.heading]) & _names([image.before, image.after])
    return _one(hinted) or _one(_names([image.caption])) or _one(twice)


def _names(texts: Iterable[str]) -> set[str]:
    found = (name for text in texts for name in _NAME.findall(text))
    return {name for name in found if _NOT_NAMES.isdisjoint(name.lower().split())}


def _one(names: set[str], whole: str = "") -> str:
    fits = len(names) == 1 and (not whole or min(names).casefold() == whole.casefold())
    return min(names) if fits else ""
