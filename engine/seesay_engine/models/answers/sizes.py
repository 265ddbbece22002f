"""What the graphs, and the code that runs them, must agree on."""

import numpy as np
from numpy.typing import NDArray

SIDE, HEAD_SIZE = 512, 64
_THETA = 100_000


def rotary_tables(positions: int) -> list[NDArray[np.float32]]:
    angles = np.outer(np.arange(positions), _THETA ** -np.linspace(0, 1, HEAD_SIZE // 2, False))
    return [wave(angles).astype(np.float32) for wave in (np.cos, np.sin)]
