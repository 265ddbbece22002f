"""Makes a caption wrong, word for word, in the ways that ATD-Net learns to undo."""

from functools import cached_property
from random import Random

from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.caption.gru import Ids
from seesay_engine.recognisers.editor.spelling import LOOK_ALIKES
from seesay_training.dataset import Dataset
from seesay_training.editor.swaps import PAPER_GROUPS, Swapper, build_entries
from seesay_training.lexicon import object_terms
from seesay_training.preset import Raw
from seesay_training.task import Example

_GROUP_OF = {word: group for group in PAPER_GROUPS.values() for word in group}
_MISREAD = 0.25


class Noise:
    def __init__(self, dataset: Dataset, shares: Raw) -> None:
        self._dataset, self._shares = dataset, shares

    @cached_property
    def _swapper(self) -> Swapper:
        return Swapper(build_entries(self._dataset))

    def added(
        self, words: list[str], example: Example, chance: Random, guesses: Ids | None
    ) -> list[str]:
        """`guesses` holds the captioner's likeliest words for each position."""
        s, rows = self._shares, self._dataset.rows(example.split)
        row = (rows if example.row < len(rows) else self._dataset.all_training_rows)[example.row]
        true = set().union(*row.sentences)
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
            return words if guesses is None else self._mistaken(words, guesses, true, chance)
        return [_misread(word, chance) if chance.random() < _MISREAD else word for word in words]

    def _mistaken(
        self, words: list[str], guesses: Ids, true: set[str], chance: Random
    ) -> list[str]:
        """Put in a word that our captioner would have said, for a thing that no person named."""
        entries, objects = self._swapper.entries, object_terms()
        places = [at for at, word in enumerate(words) if word in entries]
        if not places:
            return words
        at = chance.choice(places)
        # Every picture of a man has a "person", so among people only the word can be wrong.
        named = {objects[word] for word in true & objects.keys()} - {objects["person"]}
        wrong = [
            guess
            for guess in self._dataset.vocabulary.decode(guesses[at].tolist())
            if guess in entries
            and entries[guess].role == entries[words[at]].role
            and guess not in true
            and objects.get(guess) not in named
        ]
        return replaced(words, at, chance.choice(wrong)) if wrong else words


def _misread(word: str, chance: Random) -> str:
    readings = [word.replace(true, seen, 1) for seen, true in LOOK_ALIKES if true in word]
    lost = chance.randrange(len(word))
    return chance.choice([*readings, word[:lost] + word[lost + 1 :] or word])
