"""What the picture must show before a word is changed: that it is wrong, and the new one right."""

from collections.abc import Sequence

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.concepts import CLEAR
from seesay_engine.recognisers.caption.grammar import plural, stem
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.verdict import Suspect

# The noun probe's chances.
_ABSENT, _PRESENT = 0.5, 0.1
# The new word's share among the candidates.
_CHOSEN = 0.3


class Proof:
    def __init__(self, editor: Editor, vector: Floats) -> None:
        self._editor = editor
        self._chances = editor.nouns.chances(vector)
        self._seen = editor.bank.best(vector)

    def refutes(self, word: str) -> bool:
        nouns = self._editor.nouns.nouns
        if word in self._seen.concept.name.split():
            return False
        return word not in nouns or bool(self._chances[nouns[word]] < _ABSENT)

    def confirmed(self, words: Sequence[str], suspect: Suspect) -> str:
        """The word to put in the suspect's place, or "" if none is sure enough."""
        new = max(suspect.shares, key=suspect.shares.__getitem__)
        # On a picture unlike those it learned from, the editor takes a lion for a giraffe.
        if self._seen.unfamiliar:
            return self._name(words, suspect.at)
        nouns = self._editor.nouns.nouns
        present = new not in nouns or self._chances[nouns[new]] > _PRESENT
        # The one cat in the picture does not confirm a second.
        said = stem(new) in map(stem, words)
        return new if present and not said and suspect.shares[new] > _CHOSEN else ""

    def _name(self, words: Sequence[str], at: int) -> str:
        """The bank's name for the thing, if it can stand where the old noun did."""
        editor, concept = self._editor, self._seen.concept
        role = editor.words.entries[words[at]].role
        if (
            role not in ("noun", "plural")
            or self._seen.chance < CLEAR
            or concept.family == "scene"
            or not concept.countable
            or " of " in concept.name
            or editor.bank.is_named(concept, " ".join(words).split(), editor.nouns.objects)
        ):
            return ""
        return plural(concept.name) if role == "plural" else concept.name
