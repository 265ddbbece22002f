"""What the picture must show before a word is changed: that it is wrong, and the new one right."""

from collections.abc import Sequence

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.concepts import CLEAR, VERY_CLEAR
from seesay_engine.recognisers.caption.grammar import DETERMINERS, plural, replaced, stem
from seesay_engine.recognisers.caption.nouns import terms_in
from seesay_engine.recognisers.editor.claims import describes_the_next
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.verdict import Suspect

# The noun probe's chances.
_ABSENT, _PLAUSIBLE = 0.5, 0.15
# What a new word needs: that chance, and its share among the candidates.
_IN_CONTEXT, _ALONE = (0.02, 0.35), (0.6, 0.4)
# On a picture unlike those it learned from, the editor takes a porcupine for a baby.
_UNFAMILIAR_IN_CONTEXT, _UNFAMILIAR_ALONE = (0.05, 0.35), (0.9, 0.9)
_SCATTERED = 0.3  # the chance of the bank's best name. Chosen on photographs of everyday objects.
_OPENERS = DETERMINERS | {"of", "two"}


class Proof:
    def __init__(self, editor: Editor, vector: Floats) -> None:
        self._editor, self._vector = editor, vector
        self._chances = editor.nouns.chances(vector)
        self._seen = editor.bank.best(vector)

    def refutes(self, word: str) -> bool:
        nouns = self._editor.nouns.nouns
        if word in self._seen.concept.name.split():
            return False
        return word not in nouns or bool(self._chances[nouns[word]] < _ABSENT)

    def confirmed(self, words: Sequence[str], suspect: Suspect) -> str:
        """The word to put in the suspect's place, or "" if none is sure enough."""
        at, new = suspect.at, max(suspect.shares, key=suspect.shares.__getitem__)
        mended, entries = replaced(words, at, new), self._editor.words.entries
        chance = 0.0 if self._is_second(mended, at) else self._chance(mended[: at + 1])

        def given(least: tuple[float, float]) -> str:
            return new if chance > least[0] and suspect.shares[new] > least[1] else ""

        unfamiliar = self._seen.unfamiliar
        if entries[new].role not in ("noun", "plural"):
            return given(_ALONE)
        if self._is_look_alike(words, new):
            return ""
        if chance > _PLAUSIBLE and self._names_it(mended) and not self._names_it(words):
            return new
        if self._nouns_over(_PLAUSIBLE, [*words[:at], *words[at + 1 :]]):
            akin = unfamiliar and entries[words[at]].family == self._seen.concept.family
            word = given(_UNFAMILIAR_IN_CONTEXT if unfamiliar else _IN_CONTEXT)
            return word or (self._name(words, at) if akin else "")
        # Nothing else in the caption is in sight, so this word must name the main thing.
        return self._name(words, at) or given(_UNFAMILIAR_ALONE if unfamiliar else _ALONE)

    def _is_look_alike(self, words: Sequence[str], new: str) -> bool:
        """Whether `new` is only the nearest word to an odd animal, as "cat" is to a skunk.

        The probe is then as sure as ever, but the bank's chances scatter over many species.
        """
        entry, seen = self._editor.words.entries[new], self._seen
        return (
            entry.family == seen.concept.family == "animal"
            and seen.chance < _SCATTERED
            and not self._names_it(words)
            and self._editor.bank.chance_of(entry.singular, self._vector) < VERY_CLEAR
        )

    def _chance(self, words: Sequence[str]) -> float:
        """That the last word's thing is there. A hot dog bears out the word "dog", but no dog."""
        probe = self._editor.nouns
        found = [
            float(self._chances[output])
            for terms in (probe.nouns, probe.objects)
            for at, output in terms_in(words, terms)
            if at == len(words) - 1
        ]
        return min(found, default=1.0)

    def _nouns_over(self, least: float, words: Sequence[str]) -> list[str]:
        nouns = self._editor.nouns.nouns
        return [word for word in words if word in nouns and self._chances[nouns[word]] > least]

    def _is_second(self, words: Sequence[str], at: int) -> bool:
        """One cat confirms no second. But "a train on train tracks" claims only one."""
        entries = self._editor.words.entries
        twins = [
            other
            for other, word in enumerate(words)
            if stem(word) == stem(words[at]) and word != plural(words[at])
        ]
        return sum(not describes_the_next(words, twin, entries) for twin in twins) > 1

    def _names_it(self, words: Sequence[str]) -> bool:
        editor = self._editor
        return editor.bank.is_named(
            self._seen.concept, " ".join(words).split(), editor.nouns.objects
        )

    def _name(self, words: Sequence[str], at: int) -> str:
        """The bank's name for the thing, if it can stand where the old noun did."""
        editor, concept = self._editor, self._seen.concept
        role = editor.words.entries[words[at]].role
        if (
            self._seen.chance < CLEAR
            or concept.family == "scene"
            or not concept.countable
            # An adjective before it was chosen for something else.
            or not _OPENERS & set(words[max(0, at - 1) : at])
            or " of " in concept.name
            or self._names_it(words)
            # "Coffee" has already named the espresso.
            or concept.family in map(editor.nouns.families.get, self._nouns_over(_ABSENT, words))
        ):
            return ""
        return plural(concept.name) if role == "plural" else concept.name
