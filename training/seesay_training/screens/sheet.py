"""Reads the sheet of icons, and inks those that have no colour of their own."""

import json
from pathlib import Path

from PIL import Image

SIDE, ACROSS = 40, 64


def read_icons(path: Path) -> list[tuple[str, Image.Image]]:
    """Each icon with its name, which is "" for most."""
    sheet = Image.open(path.with_suffix(".webp")).convert("RGBA")
    icons = []
    for index, name in enumerate(json.loads(path.with_suffix(".json").read_bytes())):
        left, top = index % ACROSS * SIDE, index // ACROSS * SIDE
        icons.append((name, sheet.crop((left, top, left + SIDE, top + SIDE))))
    return icons


def is_plain(icon: Image.Image) -> bool:
    return (
        Image.alpha_composite(Image.new("RGBA", icon.size, "black"), icon).convert("RGB").getbbox()
        is None
    )


def inked(icon: Image.Image, ink: tuple[int, ...]) -> Image.Image:
    if not is_plain(icon):
        return icon
    tinted = Image.new("RGBA", icon.size, ink)
    tinted.putalpha(icon.getchannel("A"))
    return tinted
