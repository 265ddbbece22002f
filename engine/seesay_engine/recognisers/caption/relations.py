"""The relations that a caption claims, such as "sitting on laptop", and how to leave one out."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS, LINKS, stem

# These say no more than that both things are there.
_NEUTRAL = frozenset("of with and or".split())
_WITHIN_LINKS = frozenset("top front".split())


class Relation(NamedTuple):
    key: str
    start: int  # of the verb and its links
    stop: int


def relations_in(words: Sequence[str], nouns: Container[str]) -> Iterator[Relation]:
    """Each verb with the thing that it acts on or is placed by."""
    for start, verb in enumerate(words):
        if not verb.endswith("ing") or verb in nouns or not start or words[start - 1] not in nouns:
            continue
        stop = start + 1
        while stop < len(words) and (words[stop] in LINKS or words[stop] in _WITHIN_LINKS):
            stop += 1
        link = words[start + 1] if stop > start + 1 else ""
        end = next((at for at in range(stop, len(words)) if _ends_phrase(words, at, nouns)), None)
        if end is not None and words[end] in nouns and link not in _NEUTRAL:
            key = " ".join(filter(None, (verb, link, stem(words[end]))))
            yield Relation(key, start, stop)


def without(words: Sequence[str], relations: Sequence[Relation]) -> list[str]:
    """Makes "a woman sitting on a laptop" into "a woman and a laptop". It keeps "in" a place."""
    left = list(words)
    for _, start, stop in reversed(relations):
        left[start:stop] = ["in"] if words[start + 1 : stop] == ["in"] else ["and"]
    return left


def _ends_phrase(words: Sequence[str], at: int, nouns: Container[str]) -> bool:
    following = words[at + 1] if at + 1 < len(words) else "of"
    verb = following.endswith("ing") and following not in nouns and words[at] in nouns
    return words[at] not in FUNCTION_WORDS and (following in FUNCTION_WORDS or verb)
