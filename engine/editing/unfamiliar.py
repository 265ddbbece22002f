"""Checks the editor on pictures unlike any it learned from, where it takes a lion for a giraffe."""

from collections.abc import Sequence

from engine.captioning.concepts import CLEAR, VERY_CLEAR, Concept
from engine.captioning.grammar import plural, replaced
from engine.editing.clauses import Clause
from engine.editing.editor import Editor
from engine.encoding.picture_tower import Floats

# The noun probe's chances for a thing that is there, and for one that is not.
_THERE, _ABSENT = 0.5, 0.3


def borne_out(editor: Editor, vector: Floats, clause: Clause, mended: Sequence[str]) -> list[str]:
    """`mended`, with each new noun that the picture lacks given the bank's name, or taken back."""
    seen, words = editor.bank.best(vector), list(mended)
    if not seen.unfamiliar:
        return words
    nouns, entries = editor.nouns, editor.words.entries
    outputs, chances = nouns.nouns | nouns.objects, nouns.chances(vector)
    for at, (old, new) in enumerate(zip(clause.words, mended, strict=True)):
        if at not in clause.free or new not in outputs or old not in entries:
            continue
        name = ""
        if not editor.bank.is_named(seen.concept, " ".join(words).split(), nouns.objects):
            name = _name(seen.concept, many=entries[old].role == "plural")
        if new != old and chances[outputs[new]] < _THERE:
            if new not in seen.concept.name.split() and new != seen.concept.general:
                words = replaced(words, at, name if name and seen.chance > CLEAR else old)
        elif (
            new in nouns.objects
            and entries[old].family == seen.concept.family == "animal"
            and chances[outputs[new]] < _ABSENT
            and name
            and seen.chance > VERY_CLEAR
        ):
            words = replaced(words, at, name)
    return words


def _name(concept: Concept, *, many: bool) -> str:
    """Only a name that can stand wherever another noun did."""
    if concept.family == "scene" or not concept.countable or " of " in concept.name:
        return ""
    return plural(concept.name) if many else concept.name
