"""More detail: a few sentences, each made from short answers that passed a check."""

from collections.abc import Iterator

from seesay_engine.facts.answer import Declined
from seesay_engine.facts.fact import Fact
from seesay_engine.models.answers.reply import Stop
from seesay_engine.scene.scene import Scene


def more_detail(scene: Scene, stop: Stop) -> Iterator[Fact]:
    yield Declined("unsure")
