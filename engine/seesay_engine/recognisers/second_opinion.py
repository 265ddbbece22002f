"""Checks the nouns of a caption with the built-in vision-language model."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from seesay_engine.facts.edit import Change, Doubt, Edit
from seesay_engine.models.answers.reply import Stop
from seesay_engine.recognisers.caption.grammar import plural, replaced
from seesay_engine.recognisers.editor.claims import claims_in
from seesay_engine.recognisers.editor.clauses import Clause, clauses_of, revised
from seesay_engine.recognisers.second_look import CONFIRMED, is_there
from seesay_engine.recognisers.things import Thing, known_words, things_in
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, can_look_again, looked_at

# The model's chance that a thing is there. Chosen with `benchmarks.answers_accuracy --tune`.
_ABSENT, _SUSPECT = 0.15, 0.7
_MOST_ODDS = 0.7
_MOST_CLAUSES = 4
# Within these, "What animal is in the image?" has one answer that can stand in the same place.
_FAMILIES = ("animal", "vehicle", "food")


@dataclass(frozen=True)
class Refuted:
    word: str
    start: int
    instead: str | None = None
    sure: bool = True  # False if the model is only doubtful


@dataclass(frozen=True)
class _Noun:
    clause: Clause
    thing: Thing
    chance: float
    refuted: bool

    @property
    def doubt(self) -> Doubt:
        match = self.clause.matches[self.thing.at]
        return Doubt(match[0], match.start())


def refuted_nouns(scene: Scene, caption: str, stop: Stop | None = None) -> Iterator[Refuted]:
    """The things that a caption claims and the model does not find. Nothing without the model."""
    for noun in _nouns(scene, caption, stop):
        if noun.refuted:
            instead = _instead(scene, noun, stop)
            yield Refuted(noun.doubt.word, noun.doubt.start, instead, noun.chance < _ABSENT)


def second_opinion(scene: Scene, first: Edit) -> Edit:
    """The editor's result, less what the model contradicts, and with what it finds besides."""
    changes = {change.start: change for change in first.changes}
    doubts = {doubt.start: doubt for doubt in first.doubts}
    for noun in _nouns(scene, first.original, None):
        clause, at, start = noun.clause, noun.thing.at, noun.doubt.start
        if noun.chance > CONFIRMED:
            doubts.pop(start, None)
            if changes.pop(start, None) and at:
                _drop_article(changes, clause.matches[at - 1].start())
        elif noun.refuted and start not in changes:
            if word := _instead(scene, noun, None):
                doubts.pop(start, None)
                mended = clause.changes_to(replaced(clause.words, at, word))
                changes = {change.start: change for change in mended} | changes
            else:
                doubts[start] = noun.doubt
    return revised(first, changes.values(), doubts.values())


def _drop_article(changes: dict[int, Change], start: int) -> None:
    if start in changes and changes[start].before.lower() in ("a", "an"):
        del changes[start]


def _nouns(scene: Scene, caption: str, stop: Stop | None) -> Iterator[_Noun]:
    if not can_look_again(scene.models):
        return
    entries = known_words(scene.models).entries
    for clause in islice(clauses_of(caption), _MOST_CLAUSES):
        claims = claims_in(clause, entries)
        chances = {
            thing: is_there(scene, thing.name, stop, many=thing.many) or 0.0
            for thing in things_in(scene.models, clause.words)
            if thing.at in claims
        }
        for thing, chance in chances.items():
            suspect = chance < _ABSENT or chance == min(_SUSPECT, *chances.values())
            yield _Noun(clause, thing, chance, suspect and _spoils(scene, clause, chance, stop))


def _spoils(scene: Scene, clause: Clause, chance: float, stop: Stop | None) -> bool:
    """Asked about a small thing alone, the model often misses it, yet accepts the sentence."""
    text = clause.sentence.string[clause.matches[0].start() : clause.matches[-1].end()]
    whole = looked_at(scene).assent(f"Does the image show this: {text}?", stop)
    return chance * whole**2 < _MOST_ODDS * (1 - chance) * (1 - whole) ** 2


def _instead(scene: Scene, noun: _Noun, stop: Stop | None) -> str | None:
    """The model's own word, if it is of the same family, is confirmed and is not yet there."""
    thing, entries = noun.thing, known_words(scene.models).entries
    if noun.chance > _ABSENT or thing.family not in _FAMILIES or " " in thing.name:
        return None
    reply = looked_at(scene).ask(f"What {thing.family} is in the image?{BRIEFLY}", stop)
    entry = entries.get(reply.text.lower())
    if not entry or entry.family != thing.family or reply.chance < CONFIRMED:
        return None
    named = {entries[word].singular for word in noun.clause.words if word in entries}
    if entry.singular in named or (is_there(scene, entry.singular, stop) or 0.0) < CONFIRMED:
        return None
    return plural(entry.singular) if thing.many else entry.singular
