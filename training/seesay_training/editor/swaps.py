"""Which words can be wrong, and the wrong words that training puts in their place."""

from collections import Counter, defaultdict
from random import Random

from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.editor.words import Entry
from seesay_training.dataset import Dataset
from seesay_training.lexicon import DETAILS

# Section 4.5 of the paper.
PAPER_GROUPS = {
    "verb": "standing holding riding sitting laying walking playing flying".split(),
    "human or animal": "boy girl person dog cat giraffe elephant horse".split(),
    "object": "computer table bed chair umbrella airplane bus train".split(),
    "place": "bathroom kitchen street building field ocean grass beach".split(),
    "food": "banana pizza vegetable cake water food sandwich".split(),
    "colour": "red yellow white green brown black blue".split(),
}
_LEAST_USES = 20


def build_entries(dataset: Dataset) -> dict[str, Entry]:
    sentences = [words for row in dataset.all_training_rows for words in row.sentences]
    uses = Counter(word for words in sentences for word in words)
    found = {
        word: ("noun" if word == singular else "plural", family, singular)
        for word, (singular, family) in dataset.nouns.items()
    }
    found |= {word: (role, role, word) for word, role in DETAILS.items()}
    least = min(_LEAST_USES, 1 + len(sentences) // 1000)  # a small set has few uses
    circles = {word: name for name, words in PAPER_GROUPS.items() for word in words}
    return {
        word: Entry(role, family, circles.get(word, ""), singular, uses[word])
        for word, (role, family, singular) in found.items()
        if uses[word] >= least and word in dataset.vocabulary.ids
    }


class Swapper:
    def __init__(self, entries: dict[str, Entry]) -> None:
        self.entries = entries
        self._pools: dict[tuple[str, str], list[str]] = defaultdict(list)
        for word, entry in entries.items():
            # Common words are commonly wrong, too.
            for family in (entry.family, ""):
                self._pools[entry.role, family] += [word] * max(1, round(entry.uses**0.7 / 8))

    def wrong_word(
        self, word: str, true: set[str], chance: Random, *, in_circle: bool
    ) -> str | None:
        """A word to put for `word` that is none of the `true` ones, if one can be drawn."""
        entry = self.entries[word]
        if in_circle:
            pool = PAPER_GROUPS[entry.circle]
        else:
            pool = self._pools[entry.role, entry.family if chance.random() < 0.75 else ""]
        draws = (chance.choice(pool) for _ in range(8))
        return next((draw for draw in draws if draw not in true), None)

    def swap(self, words: list[str], true: set[str], chance: Random) -> list[str]:
        """Make one word wrong, in the paper's way or over the whole vocabulary."""
        places = [at for at, word in enumerate(words) if word in self.entries]
        circled = [at for at in places if self.entries[words[at]].circle]
        in_circle = bool(circled) and chance.random() < 0.45
        if not places:
            return words
        at = chance.choice(circled if in_circle else places)
        return replaced(
            words, at, self.wrong_word(words[at], true, chance, in_circle=in_circle) or words[at]
        )
