"""Hands freed memory back to the system."""

import ctypes
import sys


def trim_memory() -> None:
    """Linux's C library otherwise keeps all that reading one screen has needed."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
