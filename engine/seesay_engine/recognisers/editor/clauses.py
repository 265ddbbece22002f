"""Cuts a caption into runs of words that the models can take, and puts changes back into it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from seesay_engine.facts.edit import Change, Doubt, Edit
from seesay_engine.recognisers.caption.vocabulary import WORD, normal

_LONGEST = 24
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w))+")
_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|(?<!\w)['‘][^'’]*['’](?!\w)")
# Part of an address, a file name, a code or a hyphenated word.
_JOINED = re.compile(r"\S*(?:\w[-_./@\\:]+\w|[#@]\w)\S*")
_DENIALS = ("no", "not", "without", "never")


@dataclass(frozen=True)
class Clause:
    matches: Sequence[re.Match[str]]
    free: frozenset[int]  # the positions of the words that may change
    sentence: re.Match[str]  # of which it is a part

    @property
    def words(self) -> list[str]:
        return [normal(match[0]) for match in self.matches]

    def changes_to(self, words: Sequence[str]) -> list[Change]:
        shouted = all(match[0].isupper() for match in self.matches)
        return [
            Change(match[0], _in_case_of(match[0], new, shouted=shouted), match.start())
            for match, old, new in zip(self.matches, self.words, words, strict=True)
            if new != old
        ]


def clauses_of(caption: str) -> Iterator[Clause]:
    fixed = {
        at
        for pattern in (_QUOTED, _JOINED)
        for span in pattern.finditer(caption)
        for at in range(*span.span())
    }
    for sentence in _SENTENCE.finditer(caption):
        matches = list(WORD.finditer(caption, *sentence.span()))
        shouted = sentence[0].isupper()
        free = []
        for at, match in enumerate(matches):
            # A capital marks a name, as does a first word that another capital follows.
            named = (
                not shouted
                and not matches[at or min(1, len(matches) - 1)][0].islower()
                and not match[0].islower()
            )
            denied = any(normal(before[0]) in _DENIALS for before in matches[max(0, at - 3) : at])
            if not (named or denied or match.start() in fixed):
                free.append(at)
        for start in range(0, len(matches), _LONGEST):
            own = frozenset(at - start for at in free if start <= at < start + _LONGEST)
            yield Clause(matches[start : start + _LONGEST], own, sentence)


def _in_case_of(old: str, new: str, *, shouted: bool) -> str:
    if shouted:
        return new.upper()
    return new.capitalize() if old[0].isupper() else new


def applied(caption: str, changes: Sequence[Change]) -> str:
    for change in reversed(changes):
        caption = (
            caption[: change.start] + change.after + caption[change.start + len(change.before) :]
        )
    return caption


def revised(first: Edit, changes: Iterable[Change], doubts: Iterable[Doubt]) -> Edit:
    """An edit with other findings, in any order."""
    kept = tuple(sorted(changes, key=lambda change: change.start))
    left = tuple(sorted(doubts, key=lambda doubt: doubt.start))
    return replace(first, edited=applied(first.original, kept), changes=kept, doubts=left)
