"""A quick look at a picture's text, to go with its description."""

import math
from collections.abc import Sequence

from engine.models import Models
from engine.pictures.picture import Box, Picture
from engine.reading.detector import heat_map, trace
from engine.reading.facts import Glance
from engine.reading.page import Page


def glance(models: Models, picture: Picture, *, photo: bool, skip: Sequence[Box] = ()) -> Glance:
    """All of the text if it is short, else its main part. Text inside `skip` is left out."""
    preview = picture.preview
    if photo:
        scale = math.sqrt(65_000 / (preview.width * preview.height))
        if (heat_map(models, preview, scale) > 128).sum() < 20:
            return Glance((), more=False)
    image = picture.image
    scale = min(1, math.sqrt(500_000 / (image.width * image.height)))
    strips = [
        strip
        for strip in trace(heat_map(models, image, scale), image.size)
        if not any(b.left < strip.x < b.right and b.top < strip.y < b.bottom for b in skip)
    ]
    more = sum(strip.length / strip.height for strip in strips) > 100
    if more:
        strips = sorted(strips, key=lambda strip: -strip.height)[:2]
    page = Page(models, image, strips)
    found = (page.paragraph(block, 0.9) for block in page.blocks)
    return Glance(tuple(p for p in found if p and len(p.text) > 2), more)
