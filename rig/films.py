"""A film in a player, with subtitles to say, and a clock, a watermark and a board not to say."""

from PIL import Image, ImageDraw, ImageFont

SIZE = (800, 450)
STYLES = ("outline", "box", "yellow", "shadow")


def _font(size):
    return ImageFont.load_default(size)


def panned(picture, second):
    """A slow pan across a photograph."""
    wide = picture.convert("RGB").resize((SIZE[0] + 90, SIZE[1] + 50))
    return wide.crop((6 * second, 3 * second, 6 * second + SIZE[0], 3 * second + SIZE[1]))


def frame(picture, second, subtitle="", style="outline", *, in_page=False):
    image = picture.convert("RGB").resize(SIZE)
    draw = ImageDraw.Draw(image)
    draw.text((780, 18), "CHANNEL NINE", "#ddd", _font(20), "ra")
    # The board passes through the middle, at the height of subtitles.
    left = 180 + 25 * (second % 9)
    draw.rectangle((left, 300, left + 240, 338), ("#c01818", "#f4f4f4")[second // 9 % 2])
    ink = ("white", "#103080")[second // 9 % 2]
    draw.text((left + 120, 319), "DRINK FIZZO", ink, _font(28), "mm")
    draw.rectangle((0, 426, 800, 450), "#181818")
    draw.text((12, 438), f"12:{second:02} / 48:30", "white", _font(15), "lm")
    place = {
        "xy": (400, 412),
        "text": subtitle,
        "font": _font(26),
        "anchor": "md",
        "align": "center",
    }
    if subtitle and style == "box":
        left, top, right, bottom = draw.textbbox(**place)
        draw.rectangle((left - 8, top - 5, right + 8, bottom + 5), "#101010")
    elif style == "shadow":
        draw.text(**place | {"xy": (402, 414)}, fill="black")
    edge = 2 if style in ("outline", "yellow") else 0
    draw.text(
        **place,
        fill="yellow" if style == "yellow" else "white",
        stroke_width=edge,
        stroke_fill="black",
    )
    if not in_page:
        return image
    page = Image.new("RGB", (1200, 700), "white")
    page.paste(image, (30, 70))
    draw = ImageDraw.Draw(page)
    draw.text((30, 540), "An evening by the harbour", "black", _font(26))
    for row, line in enumerate(("Up next", "How boats are built", "A walk on the cliffs")):
        draw.text((870, 80 + 90 * row), line, "black", _font(20))
    return page
