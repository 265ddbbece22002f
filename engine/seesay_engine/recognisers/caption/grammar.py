"""The little English grammar that keeps a caption whole."""

from collections.abc import Sequence, Set
from itertools import takewhile

DETERMINERS = frozenset(
    "a an the some his her its it's their this these those another several each".split()
)
LINKS = frozenset(
    "of in on at with to and or but by for from into onto near next under over beside behind above "
    "below between through across along around against atop towards toward past among beneath "
    "underneath inside outside down up off out as while that which who where is are was were has "
    "have be being been".split()
)
FUNCTION_WORDS = DETERMINERS | LINKS | frozenset("it them him there other".split())
COLOURS = frozenset("black white red blue green yellow brown pink purple grey gray".split())
COUNTS = frozenset("two three four five six seven eight".split())
# A caption is a phrase, which must fit after "It may be".
_AUXILIARIES = frozenset("is are was were has have".split())
_PLURALS = frozenset(
    "people men women children mice geese oxen feet teeth sheep deer fish bison moose cattle "
    "policemen firemen gentlemen skis".split()
)
# These are links that can also close a sentence, as in "a dog lying down".
_ADVERBS = frozenset("inside outside down up off out around by".split())
_SAME = {
    "men": "man", "women": "woman", "children": "child", "knives": "knife", "tv": "television",
    "couch": "sofa", "fridge": "refrigerator", "plane": "airplane",
}  # fmt: skip
_SILENT_H = ("hour", "honest", "heir", "honor", "honour")
_SOUNDS_LIKE_YOU = ("uni", "use", "usb", "ute", "uri", "uku", "uti", "eu", "ewe", "one", "ufo")


def article(word: str) -> str:
    word = word.lower()
    if word.startswith((*_SILENT_H, "x-", "suv", "atm", "mp3", "lcd", "led ", "rv")):
        return "an"
    return "an" if word[0] in "aeiou" and not word.startswith(_SOUNDS_LIKE_YOU) else "a"


def dangles(words: Sequence[str]) -> bool:
    """Whether a sentence that stopped here would stop in the middle of a phrase."""
    return not words or words[-1] in (DETERMINERS | LINKS) - _ADVERBS


def stem(word: str) -> str:
    """Close enough for telling that "boxes" repeats "box"; not always a word."""
    word = _SAME.get(word, word).removesuffix("'s")
    return word.removesuffix("s").removesuffix("e").removesuffix("s").replace("y", "i")


def repeats(words: Sequence[str]) -> bool:
    """Whether any word that carries meaning comes twice."""
    stems = [stem(word) for word in words if word not in FUNCTION_WORDS]
    return len(set(stems)) < len(stems)


def _is_plural(word: str) -> bool:
    return word in _PLURALS or (word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")))


def disagrees(words: Sequence[str]) -> bool:
    """As "three cup" does, and "a cups". So does "a man rides", which is no phrase."""
    for at, word in enumerate(words):
        phrase = takewhile(_is_in_phrase, words[at + 1 :])
        if word in COUNTS or word in ("several", "many"):
            if not any(map(_is_plural, phrase)):
                return True
        elif word in ("a", "an"):
            *before, last = word, *phrase
            if (
                last.endswith("s")
                and _is_plural(last)
                and not {"few", "couple", "and"} & set(before)
            ):
                return True
    return False


def _is_in_phrase(word: str) -> bool:
    """The "and" may be that of "two black and white cats"."""
    return word == "and" or not (word in FUNCTION_WORDS or word.endswith("ing"))


def finite_verbs(known: Set[str]) -> set[str]:
    """Such as "is", and "sits" where "sitting" is known too. Some plurals look the same."""
    return set(_AUXILIARIES & known) | {
        word
        for word in known
        if word.endswith("s")
        and any(f"{root}ing" in known for root in (word[:-1], word[:-2], word[:-1] + word[-2:-1]))
        and _is_plural(word)
    }


def is_whole(words: Sequence[str]) -> bool:
    """Whether it is one complete phrase."""
    return not (dangles(words) or repeats(words) or disagrees(words) or _AUXILIARIES & set(words))


def with_agreeing_articles(words: Sequence[str]) -> list[str]:
    return [
        article(words[index + 1]) if word in ("a", "an") and index + 1 < len(words) else word
        for index, word in enumerate(words)
    ]


def replaced(words: Sequence[str], at: int, word: str) -> list[str]:
    """Put `word` at a position, and make the article before it agree."""
    start = max(at - 1, 0)
    return [*words[:start], *with_agreeing_articles([*words[start:at], word]), *words[at + 1 :]]


def plural(name: str) -> str:
    irregular = {
        "person": "people", "child": "children", "mouse": "mice", "goose": "geese", "ox": "oxen",
        "foot": "feet", "tooth": "teeth", "sheep": "sheep", "deer": "deer", "fish": "fish",
        "bison": "bison", "moose": "moose", "tomato": "tomatoes", "potato": "potatoes",
    }  # fmt: skip
    start, space, last = name.rpartition(" ")
    if last in irregular:
        last = irregular[last]
    elif last.endswith("man") and last != "human":
        last = last[:-3] + "men"
    elif last.endswith(("lf", "ife", "eaf", "oaf")):
        last = last.removesuffix("e")[:-1] + "ves"
    elif last.endswith("y") and last[-2:-1] not in "aeiou":
        last = last[:-1] + "ies"
    else:
        last += "es" if last.endswith(("s", "x", "ch", "sh")) else "s"
    return start + space + last
