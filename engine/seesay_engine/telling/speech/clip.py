"""A piece of sound: one channel at RATE, from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

RATE = 22050

Clip = NDArray[np.float32]
