"""The one place that decides who speaks: for each part of the answer, the best claim."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Literal, get_args

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.table import TABLE, Part, Purpose, Row
from seesay_engine.scene.scene import Scene


@dataclass
class Turn:
    """Why a recogniser spoke or did not."""

    row: Row
    claim: float | None = None  # None if it was not asked
    outcome: Literal["not needed", "no claim", "outbid", "found nothing", "spoke"] = "not needed"
    seconds: float = 0.0

    @property
    def name(self) -> str:
        return self.row.recogniser.__name__.rpartition(".")[2]


def look(
    scene: Scene, purpose: Purpose, *, quick: bool = False, why: list[Turn] | None = None
) -> Iterator[Fact]:
    """Stop asking for facts, and the work stops. `quick` takes no second look."""
    covered: set[Part] = {"second look"} if quick else set()
    for part in get_args(Part):
        turns = [Turn(row) for row in TABLE if row.part == part and purpose in row.purposes]
        if why is not None:
            why += turns
        for turn in () if part in covered else _by_claim(scene, turns):
            for fact in _timed(scene, turn):
                # Advice on taking a better picture is needless once this one has been read.
                if any(not detail.hedged for detail in fact.details()):
                    covered.add("flaws")
                yield fact
            if turn.outcome == "spoke":
                covered.update(turn.row.covers)
                break


def _by_claim(scene: Scene, turns: list[Turn]) -> list[Turn]:
    for turn in turns:
        started = perf_counter()
        turn.claim = turn.row.recogniser.claim(scene)
        turn.outcome = "outbid" if turn.claim else "no claim"
        turn.seconds = perf_counter() - started
    return sorted((turn for turn in turns if turn.claim), key=lambda turn: -(turn.claim or 0))


def _timed(scene: Scene, turn: Turn) -> Iterator[Fact]:
    """The time that the caller spends on a fact is not the recogniser's."""
    turn.outcome, started = "found nothing", perf_counter()
    for fact in turn.row.recogniser.recognise(scene):
        turn.outcome = "spoke"
        turn.seconds += perf_counter() - started
        yield fact
        started = perf_counter()
    turn.seconds += perf_counter() - started
