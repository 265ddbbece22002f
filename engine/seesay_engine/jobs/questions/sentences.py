"""Gathers a model's stream of fragments into sentences that are fit to be spoken."""

import re
from collections.abc import Iterable, Iterator

import sentencex

_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_MARKDOWN = re.compile(r"\*\*|`+|^\s*(?:#+|[-*•])\s+|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)", re.MULTILINE)


def _split(text: str) -> list[str]:
    lines = _MARKDOWN.sub("", _THINKING.sub("", text)).splitlines()
    found = (sentence.strip() for line in lines for sentence in sentencex.segment("en", line))
    return [sentence for sentence in found if any(letter.isalnum() for letter in sentence)]


def whole_sentences(fragments: Iterable[str]) -> Iterator[str]:
    """A sentence is given once the next has begun, so "3." is not cut from "50".

    If `fragments` raises, the unfinished sentence is dropped: half a sentence can mislead.
    """
    text, given = "", 0
    for fragment in fragments:
        text += fragment
        # A word that is still arriving can make a false end, so it is left out.
        ready = _split(re.sub(r"[!-~]+\Z", "", text))[given:-1]
        given += len(ready)
        yield from ready
    yield from _split(text)[given:]
