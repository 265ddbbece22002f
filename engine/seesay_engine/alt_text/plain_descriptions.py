"""Tells a plain description, which pixels can confirm, from text that they cannot.

Nobody can see in a photograph that it shows "Our head of sales" or leads to "Opening hours".
"""

import re

from seesay_engine.alt_text.visible_words import VISIBLE

_OPENERS = frozenset("a an two three four five six several some many there this".split())
# The author's voice, or the business of a website.
_UNSEEABLE = frozenset(
    "our my your we us you i click website page free sale guide message overview interview report "
    "story tips steps ways things lessons future manager director founder".split()
)
_PLACING = frozenset("on in at with near under beside behind inside next is are".split())
_COMMAND = re.compile(
    r"(?:go|read|view(?! (?:of|from))|back to|add|visit|buy|shop|download|learn|see|return|link|get"
    r"|join|subscribe|follow|contact|find|explore|discover|browse|meet|order|donate|how|why|what"
    r"|more|next|previous|welcome)\b",
    re.IGNORECASE,
)
_SHORT = 4  # words
_LONGEST_TITLE = 6


def is_plain_description(text: str) -> bool:
    written = re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text))
    words = [word.lower() for word in written]
    if len(words) < 2 or _COMMAND.match(text):
        return False
    opens = words[0] in _OPENERS
    names = [word for word in written[1:] if not word.islower()]
    if 2 * len(names) >= len(words):
        # In capitals or title case: "The Red Lion Garden" is a name, but not a whole sentence.
        return len(words) > _LONGEST_TITLE and _visible(words) >= 2
    seen = _visible([words[0], *filter(str.islower, written[1:])])
    if not all(_visible([name.lower()]) for name in names) or _UNSEEABLE.intersection(words):
        return seen >= (2 if opens else 3)
    if opens:
        return seen >= 1
    # "Garden furniture" may be where a link goes, but "Cats asleep in the shade" is a scene.
    return len(words) >= _SHORT and (
        seen >= 2 or (seen == 1 and bool(_PLACING.intersection(words)))
    )


def _visible(words: list[str]) -> int:
    forms = ({word, word.removesuffix("s"), word.removesuffix("es")} for word in set(words))
    return sum(not VISIBLE.isdisjoint(spellings) for spellings in forms)
