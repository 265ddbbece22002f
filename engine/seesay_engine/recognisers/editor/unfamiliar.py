"""Checks the editor on pictures unlike any it learned from, where it takes a lion for a giraffe."""

from collections.abc import Sequence

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.concepts import CLEAR, VERY_CLEAR, Concept
from seesay_engine.recognisers.caption.grammar import plural, replaced
from seesay_engine.recognisers.editor.clauses import Clause
from seesay_engine.recognisers.editor.editor import Editor

# The noun probe's chance that a new noun needs, which rises where the bank sees a rival to it.
_LEAST, _AGAINST_A_RIVAL = 0.2, 0.5


def borne_out(editor: Editor, vector: Floats, clause: Clause, mended: Sequence[str]) -> list[str]:
    """`mended`, with each new noun that the picture lacks given the bank's name, or taken back.

    An animal that the picture lacks gets the bank's name even if the editor let it be.
    """
    seen, words = editor.bank.best(vector), list(mended)
    if not seen.unfamiliar:
        return words
    nouns, entries, concept = editor.nouns, editor.words.entries, seen.concept
    outputs, chances = nouns.nouns | nouns.objects, nouns.chances(vector)
    plain_animal = concept.family == "animal" and seen.chance > VERY_CLEAR
    for at in sorted(clause.free):
        old, new = clause.words[at], mended[at]
        if new not in outputs or new not in entries or new in concept.name.split():
            continue
        rival = entries[new].family == concept.family and new != concept.general
        if chances[outputs[new]] > min(_LEAST + rival * seen.chance, _AGAINST_A_RIVAL):
            continue
        named = editor.bank.is_named(concept, " ".join(words).split(), nouns.objects)
        name = "" if named else _name(concept, many=entries[new].role == "plural")
        if new != old:
            words = replaced(words, at, name if name and seen.chance > CLEAR else old)
        elif plain_animal and name and rival and old in nouns.objects:
            words = replaced(words, at, name)
    return words


def _name(concept: Concept, *, many: bool) -> str:
    """Only a name that can stand wherever another noun did."""
    if concept.family == "scene" or not concept.countable or " of " in concept.name:
        return ""
    return plural(concept.name) if many else concept.name
