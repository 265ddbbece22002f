"""The chance of a spelling, from a network that gives each sign's chance at each step."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def spelling_chance(steps: NDArray[np.float32], signs: Sequence[int]) -> float:
    """CTC's forward pass: the sum over every way to lay these signs along the steps. 0 is blank."""
    states = np.zeros(2 * len(signs) + 1, int)
    states[1::2] = signs
    may_skip = (states[2:] != states[:-2]) & (states[2:] > 0)
    ways = np.zeros(len(states))
    ways[0] = 1
    for column in steps:
        reached = ways.copy()
        reached[1:] += ways[:-1]
        reached[2:] += ways[:-2] * may_skip
        ways = reached * column[states]
    return float(ways[-2:].sum())
