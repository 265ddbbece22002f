"""Finds the passages that bear on a question, by their words and by what those mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seesay_engine.facts.structure import Heading
from seesay_engine.jobs.questions.passages import Passage
from seesay_engine.jobs.questions.question import content_of, words_in
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.loaded import Models
from seesay_engine.models.passages.package import PASSAGES
from seesay_engine.recognisers.caption.grammar import stem

Floats = NDArray[np.float32]

MOST_CHARACTERS = 1100  # the second look reads them in about the time that it needs for a picture

# All chosen with `benchmarks.answers_daily`, on 48 questions about three long PDFs.
_CHUNK_WORDS_IN_LONG_TEXT, _CHUNK_WORDS_IN_SHORT_TEXT = 50, 10
_UNRELATED_COSINE, _SYNONYM_COSINE, _MOST_FOR_A_SYNONYM = 0.25, 0.8, 0.9
_SHARE_FROM_CONTEXT = 0.4
_MOST_RANKED = 40
_ODDS_FOR_A_MATCH = 3.0
_LEAST_ODDS, _LEAST_MATCH = -7.0, 0.3


@dataclass(frozen=True)
class Hit:
    """A few passages that follow one another."""

    passages: Sequence[Passage]
    match: float  # the share of the question's words that it has, or has a synonym for
    odds: float | None = None  # the ranker's log odds that it answers

    @property
    def text(self) -> str:
        return " ".join(passage.text for passage in self.passages)

    @property
    def relevant(self) -> bool:
        return self.match > _LEAST_MATCH if self.odds is None else self.odds > _LEAST_ODDS

    @property
    def score(self) -> float:
        return (self.odds or 0.0) + _ODDS_FOR_A_MATCH * self.match


class Index:
    """Making it takes time in step with the text. A search then hardly depends on its length."""

    def __init__(self, models: Models, passages: Sequence[Passage]) -> None:
        self._models, self.passages = models, passages
        self.is_long = sum(len(passage.text) + 1 for passage in passages) > MOST_CHARACTERS
        most = _CHUNK_WORDS_IN_LONG_TEXT if self.is_long else _CHUNK_WORDS_IN_SHORT_TEXT
        self._chunks = _chunks(passages, most)
        self._words: dict[str, int] = {"": 0}
        self._own = self._listed([" ".join(p.text for p in chunk) for chunk in self._chunks])
        self._headings = self._listed([chunk[0].heading for chunk in self._chunks])
        self._stems = np.array([hash(stem(word)) for word in self._words])
        self._vectors = self._vectors_of(list(self._words))

    def search(self, question: str, stop: Stop) -> list[Hit]:
        """The best first."""
        matches = self._matches(sorted(content_of(question)))
        best = np.argsort(-matches, kind="stable")[:_MOST_RANKED]
        hits = [Hit(self._chunks[at], float(matches[at])) for at in best]
        if self.is_long and self._models.store.is_current(PASSAGES):
            hits = [self._ranked(question, hit, stop) for hit in hits]
        return sorted(hits, key=lambda hit: -hit.score)

    def match(self, asked: set[str], text: str) -> float:
        """The share of the words `asked` that a text of this index has, or has a synonym for."""
        own = [0, *(self._words.get(word, 0) for word in words_in(text))]
        return float(self._likeness(sorted(asked))[:, own].max(axis=1).mean()) if asked else 0.0

    def _ranked(self, question: str, hit: Hit, stop: Stop) -> Hit:
        from seesay_engine.models.passages.ranker import Ranker

        stop.check()
        heading = hit.passages[0].heading
        text = hit.text if hit.text.startswith(heading) else f"{heading}. {hit.text}"
        return Hit(hit.passages, hit.match, self._models.get(Ranker).log_odds(question, text))

    def _matches(self, asked: list[str]) -> Floats:
        """For each chunk. A rare word counts for more, and one nearby counts for a little."""
        if not (asked and self._chunks):
            return np.zeros(len(self._chunks), np.float32)
        likeness = self._likeness(asked)  # (asked, words)
        own, context = (
            np.maximum.reduceat(likeness[:, words], starts, axis=1)  # (asked, chunks)
            for words, starts in (self._own, self._headings)
        )
        padded = np.pad(own, ((0, 0), (1, 1)))
        context = np.maximum.reduce([context, padded[:, :-2], padded[:, 2:]])
        rarity = np.log1p(len(self._chunks) / (1 + (own**2).sum(axis=1)))
        matches: Floats = rarity @ np.maximum(own, _SHARE_FROM_CONTEXT * context) / rarity.sum()
        return matches

    def _likeness(self, asked: list[str]) -> Floats:
        cosines = np.einsum("aw,vw->av", self._vectors_of(asked), self._vectors)
        near = (cosines - _UNRELATED_COSINE) / (_SYNONYM_COSINE - _UNRELATED_COSINE)
        same = np.array([hash(stem(word) or word) for word in asked])[:, None] == self._stems
        likeness: Floats = np.maximum(np.clip(near, 0, _MOST_FOR_A_SYNONYM), same)
        return likeness

    def _vectors_of(self, words: list[str]) -> Floats:
        from seesay_engine.models.passages.word_vectors import WordVectors

        if not self.passages:
            return np.zeros((len(words), 1), np.float32)
        return self._models.get(WordVectors).of(words)

    def _listed(self, texts: list[str]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The numbers of each text's words, in one row, and where each text starts in it."""
        numbers: list[int] = []
        starts = []
        for text in texts:
            starts.append(len(numbers))
            numbers += (self._words.setdefault(w, len(self._words)) for w in {"", *words_in(text)})
        return np.array(numbers, np.intp), np.array(starts, np.intp)


def _chunks(passages: Sequence[Passage], most_words: int) -> list[list[Passage]]:
    chunks: list[list[Passage]] = []
    words = 0
    for passage in passages:
        own = len(passage.text.split())
        goes_on = chunks and chunks[-1][0].page == passage.page and words + own <= most_words
        if not goes_on or isinstance(passage.fact, Heading):
            chunks.append([])
            words = 0
        chunks[-1].append(passage)
        words += own
    return chunks
