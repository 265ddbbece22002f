"""A code that cannot be read. The words around it may still say what it is for."""

from dataclasses import dataclass

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers.hand.codes import is_of_a_code
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_BEHIND = 0.99  # so that its turn comes straight after that of reading the code


@dataclass(frozen=True)
class UnreadCode(Fact):
    """The picture is of a code, which could not be read."""


def claim(scene: Scene) -> float:
    return _BEHIND * glance(scene).chance("code") if is_of_a_code(scene) else 0.0


def recognise(_scene: Scene) -> list[UnreadCode]:
    return [UnreadCode()]
