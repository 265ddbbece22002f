"""Checks the nouns of a caption with the built-in vision-language model."""

from collections.abc import Iterator
from dataclasses import dataclass

from seesay_engine.models.answers.reply import Stop
from seesay_engine.recognisers.editor.clauses import clauses_of
from seesay_engine.recognisers.second_look import can_look_again, is_there
from seesay_engine.recognisers.things import things_in
from seesay_engine.scene.scene import Scene

REFUTED = 0.2


@dataclass(frozen=True)
class Refuted:
    word: str
    start: int
    instead: str | None = None


def refuted_nouns(scene: Scene, caption: str, stop: Stop | None = None) -> Iterator[Refuted]:
    if not can_look_again(scene.models):
        return
    for clause in clauses_of(caption):
        for thing in things_in(scene.models, clause.words):
            match = clause.matches[thing.at]
            chance = is_there(scene, thing.name, stop, many=thing.many) or 0.0
            if thing.at in clause.free and chance < REFUTED:
                yield Refuted(match[0], match.start())
