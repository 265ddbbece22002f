"""Things to hold up: codes, a meter, and a tin that turns."""

import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

TIN = (
    "Harbour Kitchen tomato and basil soup",
    "Heat gently for 12 minutes and stir well",
    "Keep it cool, best before 14 June 2031",
)


def code(text, form="QRCode", scale=6, **options):
    made = zxingcpp.create_barcode(text, getattr(zxingcpp.BarcodeFormat, form), **options)
    return Image.fromarray(np.array(made.to_image(scale=scale))).convert("RGB")


def meter(text, unit="", ink=(25, 30, 25), glass=(170, 185, 160), left=150):
    """Seven segments in a case, drawn with none of the code that drew the networks' lessons."""
    lit = "abcdef bc abged abgcd fgbc afgcd afgecd abc abcdefg abcdfg g"
    bars = {"a": (10, 0, 44, 9), "g": (10, 47, 44, 56), "d": (10, 94, 44, 103)}
    bars |= {"f": (0, 9, 9, 48), "b": (45, 9, 54, 48), "e": (0, 55, 9, 94), "c": (45, 55, 54, 94)}
    image = Image.new("RGB", (720, 480), (225, 225, 230))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((70, 140, 650, 330), 12, glass, (40, 40, 40), 5)
    for sign in text:
        if sign == ".":
            pen.rectangle((left - 17, 274, left - 8, 283), ink)
            continue
        for name in lit.split()["0123456789-".index(sign)]:
            pen.rounded_rectangle(np.add(bars[name], (left, 180) * 2).tolist(), 3, ink)
        left += 78
    pen.text((left + 5, 250), unit, ink, ImageFont.load_default(34))
    return image


def on_table(thing, left=None, size=(640, 480)):
    table = Image.new("RGB", size, (150, 125, 100))
    table.paste((110, 90, 75), (0, size[1] * 4 // 5, *size))
    left = (size[0] - thing.width) // 2 if left is None else left
    table.paste(thing, (left, (size[1] - thing.height) // 2))
    return table


def tin(turned, lines=TIN, radius=200):
    """A label round a cylinder, with the point `turned` pixels along it facing the camera."""
    label = Image.new("RGB", (1500, 300), (245, 235, 200))
    for row, line in enumerate(lines):
        font = ImageFont.load_default(44)
        ImageDraw.Draw(label).text((330, 35 + 85 * row), line, (90, 20, 20), font)
    angles = np.arcsin(np.linspace(-0.995, 0.995, 2 * radius))
    columns = (330 + turned + angles * radius).round().astype(int) % label.width
    shaded = np.asarray(label)[:, columns] * (0.55 + 0.45 * np.cos(angles))[:, None]
    return on_table(Image.fromarray(shaded.astype(np.uint8)))
