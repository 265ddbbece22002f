"""The fields that a script gets for a picture."""

from collections.abc import Sequence

from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.jobs.look import look
from seesay_engine.scene.scene import Scene


def description_of(scene: Scene, facts: Sequence[Fact]) -> Description:
    """Scripts get the main words even where the listener was spared them."""
    spoken = any(isinstance(fact, Writing) for fact in facts)
    return Description.of(facts if spoken else [*facts, *look(scene, "words")])
