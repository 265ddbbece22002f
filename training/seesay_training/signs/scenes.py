"""Photographs with their words marked: real ones that our OCR read, and drawn ones."""

import random
from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.detector import heat_map, trace
from seesay_engine.reading.recognition.transcript import read_line

SIDE = 448
# A scene's fourth plane. Words too small to read here may be plain in a larger photograph.
WORDS, PERHAPS = 255, 100
_LEGIBLE = 0.9
_SMALL_LINE = 24
_FONTS = sorted(
    path
    for pattern in ("DejaVu*", "STIXGeneral*", "cmss10.*", "cmtt10.*", "cmb10.*")
    for path in Path(matplotlib.get_data_path(), "fonts", "ttf").glob(pattern)
    if "Display" not in path.name
)


def marked(models: Models, photo: Image.Image) -> Image.Image:
    scene = photo.resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    marks = Image.new("L", scene.size)
    for strip in trace(heat_map(models, scene, 0.75), scene.size):
        line = read_line(models, scene, strip)
        if line.confidence > _LEGIBLE and any(len(set(word.text)) > 2 for word in line.words):
            ImageDraw.Draw(marks).polygon(strip.corners(), WORDS)
        elif line.words or min(strip.length, strip.height) < _SMALL_LINE:
            ImageDraw.Draw(marks).polygon(strip.corners(), PERHAPS)
    scene.putalpha(marks)
    return scene


def varied(
    scenes: Sequence[Image.Image], words: Sequence[str], chance: random.Random
) -> tuple[Image.Image, Image.Image]:
    """A picture and its marks, from four scenes. Tiling them makes their real words small."""
    planes = np.asarray(scenes[0])
    if chance.random() < 0.3:
        rows = [np.hstack([np.asarray(each) for each in pair]) for pair in (scenes[:2], scenes[2:])]
        planes = np.vstack(rows)[::2, ::2]
    picture, marks = Image.fromarray(planes[..., :3]), Image.fromarray(planes[..., 3]).copy()
    for _ in range(chance.choice((0, 0, 1, 2))):
        _draw_sign(picture, marks, words, chance)
    if chance.random() < 0.15:
        picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(1, 2.5)))
    if chance.random() < 0.2:
        degrees = chance.choice((90, 180, 270))
        picture, marks = picture.rotate(degrees), marks.rotate(degrees)
    return picture, marks


def _draw_sign(
    picture: Image.Image, marks: Image.Image, words: Sequence[str], chance: random.Random
) -> None:
    size = round(8 * 6 ** chance.random() ** 1.5)
    lines = (chance.sample(words, chance.randint(1, 3)) for _ in range(chance.choice((1, 1, 2, 4))))
    text = chance.choice((str.lower, str.upper, str.title))("\n".join(map(" ".join, lines)))
    font = ImageFont.truetype(chance.choice(_FONTS), size)
    ink, shape = (Image.new("L", picture.size) for _ in range(2))
    middle = (SIDE / 2, SIDE / 2)
    ImageDraw.Draw(ink).text(middle, text, 255, font, anchor="mm")
    ImageDraw.Draw(shape).rectangle(ink.getbbox() or (0, 0, 0, 0), 255)
    plate = shape.filter(ImageFilter.BoxBlur(chance.uniform(1, size))).point(
        lambda v: 255 * (v > 0)
    )
    degrees = chance.choice((0, 0, chance.uniform(-25, 25)))
    right, down = (round(SIDE * chance.uniform(-0.46, 0.46)) for _ in range(2))
    ink, shape, plate = (
        layer.rotate(degrees, Image.Resampling.BILINEAR, translate=(right, down))
        for layer in (ink, shape, plate)
    )
    if chance.random() < 0.4:
        picture.paste(tuple(chance.choices(range(256), k=3)), mask=plate)
        marks.paste(0, mask=plate)
    ground = np.asarray(picture.convert("L"))[np.asarray(shape) > 0]
    shades = range(90) if ground.size and ground.mean() > 128 else range(170, 256)
    picture.paste(tuple(chance.choices(shades, k=3)), mask=ink)
    marks.paste(WORDS, mask=shape)
