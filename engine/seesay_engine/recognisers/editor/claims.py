"""Tells the words that claim something about the picture from those that tell what is around it.

"Coffee served to a man" is true with no man in sight, so the picture cannot refute him.
"""

import re
from collections.abc import Mapping, Sequence

from seesay_engine.recognisers.editor.clauses import Clause
from seesay_engine.recognisers.editor.words import Entry


def _any(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split())})\b"


_PAST = (
    "was were had did will would could should might ate hid ran took went gave got came saw broke "
    "stole bought brought fell slept flew rode drove threw knew drank wrote sang chose grew began"
)
_OTHER_TIMES = "yesterday tomorrow earlier later ago once soon never usually always"
_OBJECTS = "a an the my our your his her its their it him them me us this"
# In a caption, "parked" and "covered" come before a preposition. A past tense takes an object.
_STORY = re.compile(
    rf"{_any(_PAST)}|{_any(_OTHER_TIMES)}|n['’]t\b|['’]ll\b|\b\w{{3,}}[^\We]ed {_any(_OBJECTS)}",
    re.IGNORECASE,
)
_REASONS = (
    "when whenever because after before until since if unless although though whether but why "
    r"hop(?:es?|ing) wish\w* dream\w* think\w* remember\w* miss(?:es|ing) want\w* hear\w* "
    r"lov(?:es?) likes hates? fears? afraid scared await\w* expect\w*"
)
# An author knows what "my dog" is, wherever it may be.
_OUTSIDE = "for about like as instead except my our"
_GAZES = r"look\w* star(?:es?|ing) gaz\w+ bark\w* smil\w+ wav\w+ point\w* laugh\w*"
_MADE = r"taken made sent given left photo\w* picture painted baked cooked built owned designed"
_AWAY = r"gift present view seen taken made sent home back away fresh hid\w+ letter \w+card"
_TOUCHING = "next close adjacent attached tied chained connected up parallel on"
_NOT_TOUCHING = "".join(rf"(?<!\b{word} )" for word in _TOUCHING.split())
_PHRASE_END = _any(
    "in on at with near next under over beside behind above is are while inside outside"
)
_ASIDES = re.compile(
    rf"{_any(_REASONS)}[^,;]*"
    rf"|(?:{_any(_OUTSIDE)}|(?<!\ba ){_any(_GAZES)} at\b|{_any(_MADE)} by\b"
    rf"|{_any(_AWAY)} from\b|{_NOT_TOUCHING}\bto\b)(?:(?!{_PHRASE_END})[^,;])*",
    re.IGNORECASE,
)


def describes_the_next(words: Sequence[str], at: int, entries: Mapping[str, Entry]) -> bool:
    """As in "dog bowl" and "train tracks", but not in "a dog climbs"."""
    following = entries.get(words[at + 1]) if at + 1 < len(words) else None
    if not following or following.family not in ("thing", "food", "place"):
        return False
    return following.role == "noun" or not {"a", "an"} & set(words[max(0, at - 1) : at])


def claims_in(clause: Clause, entries: Mapping[str, Entry]) -> set[int]:
    """The positions of the words that would be false if the picture did not show them."""
    sentence = clause.sentence
    if _STORY.search(sentence[0]):
        return set()
    asides = [range(*aside.span()) for aside in _ASIDES.finditer(sentence.string, *sentence.span())]
    words = clause.words

    def says_what_kind(at: int) -> bool:
        """A dog bowl needs no dog."""
        living = words[at] in entries and entries[words[at]].family in ("animal", "person")
        return living and describes_the_next(words, at, entries)

    return {
        at
        for at in clause.free
        if not any(clause.matches[at].start() in aside for aside in asides)
        and not says_what_kind(at)
    }
