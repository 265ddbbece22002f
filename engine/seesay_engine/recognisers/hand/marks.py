"""The small marks on a thing, such as its print, which tell it from others that look like it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_SIDE, _MOST = 480, 600
_MARK = np.dtype([("at", "<f4", 2), ("look", "u1", 128)])
_DISTINCT = 0.85  # of the distance to the next best mark
_SLACK = 9  # pixels


def marks_on(image: Image.Image) -> bytes:
    """SIFT's points, from the middle of the picture: its edges show the room."""
    import cv2

    scale = _SIDE / max(image.size)
    width, height = (max(16, round(side * scale)) for side in image.size)
    grey = np.asarray(image.convert("L").resize((width, height), Image.Resampling.BICUBIC))
    middle = np.zeros_like(grey)
    reach = (round(0.36 * width), round(0.48 * height))
    cv2.ellipse(middle, (width // 2, height // 2), reach, 0, 0, 360, 255, -1)
    sift = cv2.SIFT.create()
    points = sorted(sift.detect(grey, middle), key=lambda point: -point.response)[:_MOST]
    marks = np.zeros(len(points), _MARK)
    if points:
        marks["at"], marks["look"] = [each.pt for each in points], sift.compute(grey, points)[1]
    return marks.tobytes()


def marks_shared(first: bytes, second: bytes) -> int:
    """How many marks look alike and also lie alike."""
    import cv2

    one, other = (np.frombuffer(each, _MARK) for each in (first, second))
    if min(len(one), len(other)) < 3:
        return 0
    likeness = _rooted(one["look"]) @ _rooted(other["look"]).T
    nearest = likeness.argmax(1)
    apart = np.sqrt(np.maximum(0, 1 + np.partition(-likeness, 1, 1)[:, :2]))
    mutual = likeness.argmax(0)[nearest] == np.arange(len(one))
    paired = mutual & (apart[:, 0] < _DISTINCT * apart[:, 1])
    if paired.sum() < 4:
        return 0
    here, there = one["at"][paired], other["at"][nearest[paired]]
    return int(np.sum(cv2.estimateAffine2D(here, there, ransacReprojThreshold=_SLACK)[1]))


def _rooted(looks: NDArray[np.uint8]) -> NDArray[np.float32]:
    shares = looks / np.maximum(1, looks.sum(1, keepdims=True, dtype=np.float32))
    return np.asarray(np.sqrt(shares), np.float32)
