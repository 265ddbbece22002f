"""The labels of a chart or a diagram."""

from dataclasses import dataclass
from statistics import median
from typing import ClassVar

from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import MainText
from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.scene.scene import Scene

_MOST_LINES, _SHORT_LINE = 200, 8  # labels are few, and a few times as long as high


@dataclass(frozen=True)
class FigureWords(Writing):
    """Scripts get a figure's words, though the listener hears what they mean."""

    on_request: ClassVar[bool] = True


def words_of_figure(scene: Scene) -> FigureWords:
    text = "\n".join(line.text for line in scene.page.lines)
    return FigureWords(MainText((), more=False), text, text)


def may_be_figure(scene: Scene) -> bool:
    """So that an ordinary page is not shown to the encoder when it is read."""
    lengths = [strip.length / strip.height for strip in scene.strips]
    short = 3 <= len(lengths) <= _MOST_LINES and median(lengths) <= _SHORT_LINE
    return short and has_encoder(scene.models)
