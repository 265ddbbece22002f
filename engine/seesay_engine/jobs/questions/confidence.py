"""The chance that an answer from the second look is right, from several signs of it."""

import json
import math
from functools import cache
from typing import NamedTuple

from seesay_engine.models.weights import SHIPPED

# `benchmarks.answers_confidence` fits it.
FILE = SHIPPED / "questions" / "confidence.json"


class Signals(NamedTuple):
    """Each runs from 0 to 1, except the odds."""

    odds: float  # the model's own log odds for the answer
    weakest: float  # the chance of its least likely token
    agreed: float  # another look gave the same answer, and that is no mere yes or no
    opposed: float  # the highest chance that another look gave a different one
    printed: float  # it stands in the print
    printed_odds: float  # `odds` again if it does, since they then say more
    label_match: float  # the share of the question's words that stand with it there
    doubted: float  # those words may be misread
    echo: float  # it only repeats the question
    yes_or_no: float
    counted: float  # it is a number of things, which the model loses track of as it grows
    photo: float  # the picture is a sound photograph
    drawn: float  # it is a chart, a diagram or a map, where places and lines carry the meaning
    ranked: float  # the ranker's chance for its passage, in a file of several pages
    paged: float  # the file has several pages
    presence: float  # it says whether a thing is there, and the model overlooks small ones
    present: float  # it says that the thing is there


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(FILE.read_text("utf-8"))["weights"]
    return weights


def confidence(signals: Signals) -> float:
    weights = _weights()
    odds = weights["offset"] + sum(weights[name] * x for name, x in signals._asdict().items())
    return 1 / (1 + math.exp(-odds))
