"""Whether a page's lines are like the labels of a chart or a diagram."""

from statistics import median

from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.scene.scene import Scene

_MOST_LINES, _SHORT_LINE = 200, 8  # labels are few, and a few times as long as high


def may_be_figure(scene: Scene) -> bool:
    """So that an ordinary page is not shown to the encoder when it is read."""
    lengths = [strip.length / strip.height for strip in scene.strips]
    short = 3 <= len(lengths) <= _MOST_LINES and median(lengths) <= _SHORT_LINE
    return short and has_encoder(scene.models)
