"""Makes a caption wrong, word for word, in the ways that ATD-Net learns to undo."""

from functools import cached_property
from random import Random

import torch

from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.caption.gru import USUAL_CIDER
from seesay_engine.recognisers.caption.vocabulary import START
from seesay_engine.recognisers.editor.spelling import LOOK_ALIKES
from seesay_training.captioner.model import ResidualGru
from seesay_training.course import Example
from seesay_training.editor.swaps import PAPER_GROUPS, Swapper, build_entries
from seesay_training.preset import Raw
from seesay_training.workshop import Workshop

_GROUP_OF = {word: group for group in PAPER_GROUPS.values() for word in group}
_MISREAD = 0.25


class Noise:
    def __init__(self, shop: Workshop, shares: Raw, teacher: ResidualGru | None) -> None:
        self._shop, self._shares, self._teacher = shop, shares, teacher

    @cached_property
    def _swapper(self) -> Swapper:
        return Swapper(build_entries(self._shop))

    def added(self, words: list[str], example: Example, chance: Random) -> list[str]:
        s = self._shares
        row = self._shop.rows(example.split)[example.row]
        true = {word for sentence in row.sentences for word in sentence}
        words = [
            chance.choice([other for other in _GROUP_OF[word] if other != word])
            if word in _GROUP_OF and chance.random() < s.paper_swaps
            else word
            for word in words
        ]
        shares = {1: s.swap, 2: s.two_swaps, "mistake": s.mistake, "misreading": s.misreading}
        [kind] = chance.choices([*shares, 0], [*shares.values(), max(0, 1 - sum(shares.values()))])
        if isinstance(kind, int):
            for _ in range(kind):
                words = self._swapper.swap(words, true, chance)
            return words
        if kind == "mistake":
            return self._mistaken(words, example, true, chance)
        return [_misread(word, chance) if chance.random() < _MISREAD else word for word in words]

    def _mistaken(
        self, words: list[str], example: Example, true: set[str], chance: Random
    ) -> list[str]:
        """Put in a word that our captioner would have said, and that no person did."""
        entries, vocabulary = self._swapper.entries, self._shop.vocabulary
        places = [at for at, word in enumerate(words) if word in entries]
        if not (places and self._teacher):
            return words
        at = chance.choice(places)
        vector = torch.from_numpy(self._shop.features(example.split).vectors[example.row])
        with torch.no_grad():
            seen = self._teacher.see(vector[None], torch.tensor([USUAL_CIDER]))
            logits = self._teacher(seen, torch.tensor([[START, *vocabulary.encode(words[:at])]]))
        wrong = [
            guess
            for guess in vocabulary.decode(logits[0, -1].argsort(descending=True)[:20].tolist())
            if guess in entries
            and entries[guess].role == entries[words[at]].role
            and guess not in true
        ]
        return replaced(words, at, chance.choice(wrong)) if wrong else words


def _misread(word: str, chance: Random) -> str:
    readings = [word.replace(true, seen, 1) for seen, true in LOOK_ALIKES if true in word]
    lost = chance.randrange(len(word))
    return chance.choice([*readings, word[:lost] + word[lost + 1 :] or word])
