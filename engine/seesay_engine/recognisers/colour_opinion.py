"""Checks the colours of a caption with the built-in vision-language model."""

import re
from collections.abc import Iterator
from itertools import islice

from seesay_engine.facts.edit import Edit
from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS, replaced
from seesay_engine.recognisers.editor.claims import claims_in
from seesay_engine.recognisers.editor.clauses import Clause, clauses_of, revised
from seesay_engine.recognisers.editor.mending import detail_chance
from seesay_engine.recognisers.things import Thing, known_words, things_in
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, can_look_again, looked_at

# The chance that the model's own colour needs, and the most that it and the editor's probe may
# give to the author's. Chosen on COCO's dev split, where its counts were too often wrong to use.
_LEAST_CHANCE, _MOST_ASSENT, _MOST_BY_PROBE = 0.85, 0.45, 0.1
_MOST_CLAUSES, _FURTHEST = 4, 4


def colour_opinion(scene: Scene, first: Edit) -> Edit:
    """The editor's result, with the colours that the model confirms or is sure to be others."""
    if not can_look_again(scene.models):
        return first
    changes = {change.start: change for change in first.changes}
    doubts = {doubt.start: doubt for doubt in first.doubts}
    for clause, at, thing in _colours(scene, first.original):
        if not (colour := _colour_for(scene, clause.words, at, thing)):
            continue
        article = clause.words[at - 1 : at] in (["a"], ["an"])
        for match in clause.matches[at - article : at + 1]:
            changes.pop(match.start(), None)
            doubts.pop(match.start(), None)
        if colour != clause.words[at]:
            mended = clause.changes_to(replaced(clause.words, at, colour))
            changes |= {change.start: change for change in mended}
    return revised(first, changes.values(), doubts.values())


def _role(scene: Scene, word: str) -> str:
    entry = known_words(scene.models).entries.get(word)
    return entry.role if entry else ""


def _colours(scene: Scene, caption: str) -> Iterator[tuple[Clause, int, Thing]]:
    """The position of each colour, and the thing that has it. In "red brick wall", none has."""
    for clause in islice(clauses_of(caption), _MOST_CLAUSES):
        words, things = clause.words, list(things_in(scene.models, clause.words))
        for at in sorted(claims_in(clause, known_words(scene.models).entries)):
            thing = next((each for each in things if 0 < each.at - at <= _FURTHEST), None)
            if thing and _role(scene, words[at]) == "colour":
                between = set(words[at : thing.at]) - {"and", *thing.name.split()}
                if not any(x in FUNCTION_WORDS or _role(scene, x) == "noun" for x in between):
                    yield clause, at, thing


def _colour_for(scene: Scene, words: list[str], at: int, thing: Thing) -> str:
    """The author's own word, another, or "" if the model is not sure."""
    look, said = looked_at(scene), [word.replace("gray", "grey") for word in words]
    reply = look.ask(f"What color {thing.verb} the {thing.name}?{BRIEFLY}")
    seen = re.findall(r"\w+", reply.text.lower().replace("gray", "grey"))
    if said[at] in seen:
        return words[at]
    # Of a thing of two colours it may name only the other.
    listed = said[max(0, at - _FURTHEST) : thing.at]
    new = [word for word in seen if _role(scene, word) == "colour" and word not in listed]
    plausible = detail_chance(scene, words[at]) > _MOST_BY_PROBE
    if plausible or not new or reply.steps[0] < _LEAST_CHANCE:
        return ""
    assent = look.assent(f"{thing.verb.capitalize()} the {thing.name} {words[at]}?")
    return new[0] if assent < _MOST_ASSENT else ""
