"""Which words a misread word may have been."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from seesay_engine.recognisers.caption.vocabulary import Vocabulary

_DIGITS = re.findall(r"(.)=(.)", "0=o 1=l 1=i 5=s 8=b 9=g 6=b 3=e 4=a")
_LETTERS = re.findall(
    r"(\w+)=(\w+)",
    "c=e c=o o=e o=a a=e l=i l=t t=f i=j n=h h=b n=u n=r u=v v=y g=q s=a rn=m cl=d vv=w ri=n li=h",
)
# What OCR reads, and what was printed. Letters are mixed up both ways.
LOOK_ALIKES: list[tuple[str, str]] = [*_DIGITS, *_LETTERS, *(pair[::-1] for pair in _LETTERS)]
# Costs are negative log chances.
_LOOK_ALIKE, _SPACE, _LOST_LETTER, _OTHER = 2.0, 2.0, 3.5, 5.5
_AMOUNT = re.compile(r"\d\d|^\d([a-z]{0,3}|mmol|kcal|tbsp|mins?|days?|tabs?)$|^[a-z]{0,2}\d$")


def readings(word: str, vocabulary: Vocabulary) -> dict[str, float]:
    """Known words, or runs of them, that are close in spelling, each with its cost."""
    if _AMOUNT.search(word):
        return {}
    once = dict(sorted(_look_alikes(word), reverse=True))
    near = [(word, 0.0), *once.items()]
    near += [
        (twice, cost + more) for first, cost in once.items() for twice, more in _look_alikes(first)
    ]
    if word.isalpha():
        near += _slips(word)
        if len(word) > 5:
            near += [
                (twice, cost + more)
                for first, cost in once.items()
                for twice, more in _slips(first)
            ]
    found = [(text, cost) for text, cost in near if text.isalpha() and text in vocabulary.ids]
    if word.isalpha():
        found += [
            (" ".join(parts), _SPACE * (len(parts) - 1)) for parts in _splits(word, vocabulary)
        ]
    return {text: cost for text, cost in sorted(found, key=lambda each: -each[1]) if text != word}


def _look_alikes(word: str) -> Iterator[tuple[str, float]]:
    for seen, true in LOOK_ALIKES:
        for match in re.finditer(seen, word):
            yield word[: match.start()] + true + word[match.end() :], _LOOK_ALIKE


def _slips(word: str) -> Iterator[tuple[str, float]]:
    for at in range(len(word) + 1):
        yield word[:at] + word[at + 1 :], _OTHER
        for letter in ascii_lowercase:
            yield word[:at] + letter + word[at:], _LOST_LETTER
            yield word[:at] + letter + word[at + 1 :], _OTHER


def _splits(word: str, vocabulary: Vocabulary, most: int = 4) -> Iterator[list[str]]:
    """Ways to put back lost spaces. Short words must be common, or anything would split."""
    for at in range(1, len(word) + 1):
        first, rest = word[:at], word[at:]
        if first in vocabulary.ids and (
            at > 3 or vocabulary.ids[first] < (1500 if at == 3 else 250)
        ):
            if not rest:
                yield [first]
            elif most > 1:
                yield from ([first, *others] for others in _splits(rest, vocabulary, most - 1))
