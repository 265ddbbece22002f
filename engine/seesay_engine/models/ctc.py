"""The chances of spellings, from a network that gives each sign's chance at each step."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def spelling_chances(
    steps: NDArray[np.float32], spellings: Sequence[Sequence[int]]
) -> NDArray[np.float64]:
    """CTC's forward pass: the sum over every way to lay the signs along the steps. 0 is blank."""
    ends = np.array([2 * len(signs) for signs in spellings])
    states = np.zeros((len(ends), ends.max() + 1), int)
    for row, signs in zip(states, spellings, strict=True):
        row[1 : 2 * len(signs) : 2] = signs
    may_skip = (states[:, 2:] != states[:, :-2]) & (states[:, 2:] > 0)
    ways = np.zeros(states.shape)
    ways[:, 0] = 1
    for column in steps:
        reached = ways.copy()
        reached[:, 1:] += ways[:, :-1]
        reached[:, 2:] += ways[:, :-2] * may_skip
        ways = reached * column[states]
    rows = np.arange(len(ends))
    return np.asarray(ways[rows, ends] + ways[rows, ends - 1] * (ends > 0), np.float64)
