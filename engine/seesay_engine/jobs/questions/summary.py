"""Sums a document up in its own words: its headings, and the sentences that say most."""

import re
from collections import Counter
from collections.abc import Iterator

from seesay_engine.facts.answer import Outline, Quotation
from seesay_engine.facts.structure import Heading, ListItem, Table
from seesay_engine.jobs.questions.passages import Passage
from seesay_engine.jobs.questions.printout import Printout
from seesay_engine.jobs.questions.question import content_of

_MOST_HEADINGS = 10
_SENTENCES_OF_A_PAGE, _SENTENCES_OF_A_FILE = 3, 5
_SENTENCE_WORDS = range(6, 46)
_LEAST_LETTERS = 4  # shorter words are common in any text
# Writers put the point first, in a document and in each section.
_LEAD = 0.5
_STANDS_ALONE = re.compile(r"(?!(These|Those|That|This is|They|It|Such|If|When)\b)[^\W\d_](?![.)])")
_SHARE_IF_DEPENDENT = 0.4


def summary_of(printout: Printout) -> list[Outline | Quotation]:
    """Nothing, if it has no prose."""
    count = _SENTENCES_OF_A_FILE if printout.has_pages else _SENTENCES_OF_A_PAGE
    key = sorted(_key_sentences(printout.passages, count), key=lambda passage: passage.number)
    if not key:
        return []
    pages = dict.fromkeys(passage.page for passage in key)
    quoted = [printout.quotation([each for each in key if each.page == page]) for page in pages]
    headings, more = _headings(printout)
    return [Outline("; ".join(headings) or quoted[0].text, False, headings, more), *quoted]


def _headings(printout: Printout) -> tuple[tuple[str, ...], int]:
    """Those of the highest levels, and how many more there are at those levels."""
    found = [fact for fact in printout.facts if isinstance(fact, Heading)]
    texts: list[str] = []
    for level in sorted({heading.level for heading in found}):
        texts = list(dict.fromkeys(heading.text for heading in found if heading.level <= level))
        if len(texts) > _MOST_HEADINGS / 2:
            break
    return tuple(texts[:_MOST_HEADINGS]), max(0, len(texts) - _MOST_HEADINGS)


def _key_sentences(passages: list[Passage], count: int) -> Iterator[Passage]:
    """SumBasic (Nenkova and Vanderwende, 2005): common words count, until they have been said."""
    words = {p: {w for w in content_of(p.text) if len(w) >= _LEAST_LETTERS} for p in passages}
    uses = Counter(word for own in words.values() for word in own if word.isalpha())
    shares = {word: times / len(passages) for word, times in uses.items()}
    left = [each for each in passages if _is_sentence(each) and words[each]]

    def weight(passage: Passage) -> float:
        mean = sum(shares.get(word, 0) for word in words[passage]) / (len(words[passage]) + 6)
        opens = passage.number and isinstance(passages[passage.number - 1].fact, Heading)
        alone = _STANDS_ALONE.match(passage.text) and not isinstance(passage.fact, ListItem)
        lead = _LEAD * (1 - passage.number / len(passages) + opens)
        return mean * (1 + lead) * (1 if alone else _SHARE_IF_DEPENDENT)

    for _ in range(count):
        if left:
            yield (best := max(left, key=weight))
            left = [each for each in left if each.text != best.text]
            shares |= {word: shares.get(word, 0) ** 2 for word in words[best]}


def _is_sentence(passage: Passage) -> bool:
    prose = not isinstance(passage.fact, Heading | Table) and passage.text.endswith(tuple(".!。"))
    return prose and len(passage.text.split()) in _SENTENCE_WORDS
