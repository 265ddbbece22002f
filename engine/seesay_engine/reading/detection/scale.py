"""Chooses how far to shrink a picture for the detector, whose time goes by the pixel."""

import math

import numpy as np
from PIL import Image

# A full HD screen at the least keeps letters of 11 pixels in sight.
_LEAST_PIXELS = 750_000
_MOST_PIXELS = 2_600_000
_MOST_EDGES, _BAND = 300_000, 96  # pixels
_LETTER = 3.6  # the width that small letters must keep


def scale_to(image: Image.Image, pixels: int) -> float:
    return math.sqrt(pixels / (image.width * image.height))


def reading_scale(image: Image.Image) -> float:
    """Small enough to be quick, and large enough for the smallest common letters."""
    import cv2

    # A scrolled page is many screens long, and each needs as many pixels as one alone.
    short, long = sorted(image.size)
    screens = max(1, long / max(2 * short, 2000))
    least = min(1, scale_to(image, round(_LEAST_PIXELS * screens)))
    most = min(2, scale_to(image, round(_MOST_PIXELS * screens)))
    factor = max(1, int(1 / most))
    edges = cv2.Canny(np.asarray(image.convert("L").reduce(factor)), 100, 200)
    # A sample of bands is enough, and a page of fine print has 100,000 outlines.
    step = 1 + cv2.countNonZero(edges) // _MOST_EDGES
    edges = edges[np.arange(len(edges)) // _BAND % step == 0]
    outlines = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    sides = np.sort([cv2.boundingRect(outline)[2:] for outline in outlines] or [(0, 0)])
    letters = sides[(sides[:, 0] > 3) & (sides[:, 1] < 12 * sides[:, 0]), 0]
    wanted = _LETTER / (factor * float(np.median(letters))) if letters.size else least
    return min(max(wanted, least), most)
