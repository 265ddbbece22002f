"""Opens a description. A code, a note or a display needs no word about the kind of picture."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import UnspokenOverview
from seesay_engine.recognisers.flaws import is_blank
from seesay_engine.recognisers.hand.banknotes import banknotes
from seesay_engine.recognisers.hand.codes import main_codes
from seesay_engine.recognisers.hand.displays import displays
from seesay_engine.recognisers.hand.remembered import remembered
from seesay_engine.recognisers.overview import overview
from seesay_engine.scene.scene import Scene


def in_hand(scene: Scene) -> list[Fact]:
    return [*banknotes(scene)] or [*main_codes(scene)] or [*displays(scene)]


def held(scene: Scene) -> Iterator[Fact]:
    """The overview, and then the thing that is held up, if it is one with a recogniser."""
    if is_blank(scene):
        yield from overview(scene)
        return
    facts = in_hand(scene)
    for first in overview(scene):
        # Where nothing could be read, a flaw of the photograph may be why.
        unread = not any(any(fact.details()) for fact in facts)
        told = unread and bool(set(first.flaws) - {"sideways"})
        yield UnspokenOverview(**vars(first)) if facts and not told else first
    yield from remembered(scene)
    yield from facts
