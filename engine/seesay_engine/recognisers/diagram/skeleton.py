"""Thins a drawn line to its middle, and walks along that."""

from collections import deque
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from seesay_engine.recognisers.diagram.shapes import Mask

Point = tuple[int, int]  # row and column

_AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)
_MOST_ROUNDS = 16


@cache
def _tables() -> tuple[NDArray[np.bool_], NDArray[np.bool_], NDArray[np.int64]]:
    """For each set of neighbours: whether each pass removes the pixel, and the lines that meet."""
    bits = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(bool)
    runs = (~bits & np.roll(bits, -1, axis=1)).sum(axis=1)
    north, east, south, west = bits[:, ::2].T
    # Zhang and Suen (1984). With 3 for their 2, a slanting line is not eaten from its end.
    edge = (bits.sum(axis=1) >= 3) & (bits.sum(axis=1) <= 6) & (runs == 1)
    return edge & ~(east & south & (north | west)), edge & ~(north & west & (east | south)), runs


def _neighbours(mask: Mask) -> NDArray[np.uint8]:
    return np.asarray(cv2.filter2D(mask, -1, _BITS, borderType=cv2.BORDER_CONSTANT), np.uint8)


class Skeleton:
    def __init__(self, ink: Mask) -> None:
        *passes, runs = _tables()
        thin = ink.copy()
        rows, columns = np.nonzero(thin)
        for _ in range(_MOST_ROUNDS):
            before = len(rows)
            for removes in passes:
                gone = removes[_neighbours(thin)[rows, columns]]
                thin[rows[gone], columns[gone]] = 0
                rows, columns = rows[~gone], columns[~gone]
            if len(rows) == before:
                break
        meeting = runs[_neighbours(thin)[rows, columns]].tolist()
        self.lines_at: dict[Point, int] = dict(
            zip(zip(rows.tolist(), columns.tolist(), strict=True), meeting, strict=True)
        )
        self.ends = [point for point, lines in self.lines_at.items() if lines <= 1]

    def paths(self, start: Point, goals: list[Point]) -> list[list[Point]]:
        """The shortest to each goal, which is empty where there is none."""
        came_from, waiting = {start: start}, deque([start])
        while waiting:
            row, column = here = waiting.popleft()
            for down, right in _AROUND:
                if (
                    step := (row + down, column + right)
                ) in self.lines_at and step not in came_from:
                    came_from[step] = here
                    waiting.append(step)
        paths = [[goal] * (goal in came_from) for goal in goals]
        for path in filter(None, paths):
            while path[-1] != start:
                path.append(came_from[path[-1]])
        return [path[::-1] for path in paths]
