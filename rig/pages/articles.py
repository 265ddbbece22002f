"""Screenshots of web pages, drawn by Chromium, with the text that they hold."""

import html
import json
import random
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from seesay_training.chromium import chromium_command

SENTENCES = json.loads(Path(__file__).with_name("sentences.json").read_text("utf-8"))
FONTS = {
    "tuning": ("Liberation Sans", "DejaVu Serif", "Nimbus Roman", "DejaVu Sans Mono"),
    "test": ("Noto Sans", "Liberation Serif", "DejaVu Sans", "Liberation Mono", "Noto Serif"),
}
SCREEN = (1920, 1080)
LIGHT = "background:#fff;color:#111"
DARK = "background:#1e1f22;color:#ccc"


class Sample(NamedTuple):
    name: str
    image: Image.Image
    text: str


def printed_to_pdf(bodies: Sequence[str]) -> bytes:
    """A page for each piece of HTML, as Chromium prints it."""
    sheets = "".join(f"<div style='break-after:page;padding:20px'>{body}</div>" for body in bodies)
    with tempfile.TemporaryDirectory() as name:
        page, saved = Path(name, "page.html"), Path(name, "page.pdf")
        style = "font:16px Liberation Sans;print-color-adjust:exact"
        page.write_text(
            f"<!doctype html><meta charset=utf-8><body style='{style}'>{sheets}", "utf-8"
        )
        command = chromium_command(
            page, "headless", "no-pdf-header-footer", f"print-to-pdf={saved}"
        )
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return saved.read_bytes()


def screenshots(bodies: Sequence[str], size: tuple[int, int]) -> list[Image.Image]:
    """One picture for each piece of HTML, all from one start of the browser."""
    width, height = size
    frames = "".join(
        f'<iframe style="display:block;border:0" width={width} height={height} scrolling=no '
        f'srcdoc="{html.escape(body)}"></iframe>'
        for body in bodies
    )
    with tempfile.TemporaryDirectory() as name:
        page, shot = Path(name, "page.html"), Path(name, "shot.png")
        page.write_text(
            f"<!doctype html><meta charset=utf-8><body style=margin:0>{frames}", "utf-8"
        )
        window = f"window-size={width},{height * len(bodies) + 200}"
        command = chromium_command(
            page, "headless", "hide-scrollbars", window, f"screenshot={shot}"
        )
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        with Image.open(shot) as opened:
            whole = opened.convert("RGB")
    return [whole.crop((0, n * height, width, (n + 1) * height)) for n in range(len(bodies))]


def article(split: str, language: str, letters: int, seed: int) -> list[str]:
    """A title, then paragraphs that come to about `letters`."""
    chance = random.Random(seed)
    sentences = SENTENCES[split][language]
    paragraphs = [" ".join(chance.choice(sentences).split()[:4]).rstrip(",;")]
    while sum(map(len, paragraphs)) < letters:
        paragraphs.append(" ".join(chance.sample(sentences, chance.randint(2, 5))))
    return paragraphs


def article_html(paragraphs: Sequence[str], style: str, columns: int) -> str:
    title, *rest = map(html.escape, paragraphs)
    body = "".join(f"<p style='margin:0 0 1em'>{paragraph}</p>" for paragraph in rest)
    return (
        f"<body style='margin:30px 60px;{style}'><h1>{title}</h1>"
        f"<div style='columns:{columns};gap:2em;max-width:{40 + 22 * columns}em'>{body}</div>"
    )


def articles(split: str, language: str, count: int, letters: int) -> list[Sample]:
    """Full screens in turn light and dark, of one and two columns, and of 12 to 18 pixels."""
    names, bodies, texts = [], [], []
    for number in range(count):
        seed = number + 7 * list(SENTENCES[split]).index(language)
        dark, columns = seed % 2, 1 + seed // 2 % 2
        size = (16, 12, 14, 18, 13)[seed % 5]
        font = FONTS[split][(seed + seed // 4) % len(FONTS[split])]
        spacing = ("normal", "1.5", "1.3")[seed % 3]
        paragraphs = article(split, language, letters, seed)
        style = f"{DARK if dark else LIGHT};font:{size}px/{spacing} {font}"
        names.append(f"{language}, {'dark' if dark else 'light'}, {columns}, {size} px {font}")
        bodies.append(article_html(paragraphs, style, columns))
        texts.append("\n".join(paragraphs))
    return list(map(Sample, names, screenshots(bodies, SCREEN), texts))
