"""Pages drawn by Chromium: real manuals, and layouts with photographs at known places."""

import html
import json
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import Image

from seesay_engine.facts.picture import Kind
from seesay_engine.pictures.picture import Box
from seesay_training.chromium import chromium_command
from seesay_training.kinds.samples import Material, Sample

_SIZES = ((1280, 720), (1366, 768), (1600, 900), (1024, 768), (1920, 1080))
_PER_LAUNCH = 10
# Page, card and ink.
_THEMES = (
    ("#fff", "#fff", "#111"), ("#f0f2f5", "#fff", "#222"), ("#18191a", "#242526", "#e4e6eb"),
    ("#000", "#16181c", "#ddd"), ("#efe7dd", "#d9fdd3", "#111"),
    ("linear-gradient(#dbe9f6,#fff)", "#fff", "#123"),
)  # fmt: skip
_MEASURE = """<script>onload = () => { document.title = JSON.stringify(
[...document.querySelectorAll('body > div')].map(frame => {
  const f = frame.getBoundingClientRect();
  return [...frame.querySelectorAll('img')].map(i => { const r = i.getBoundingClientRect();
    return [r.left - f.left, r.top - f.top, r.right - f.left, r.bottom - f.top].map(Math.round) })
})) }</script>"""


def _render(
    bodies: Sequence[str], size: tuple[int, int]
) -> Iterator[tuple[Image.Image, list[Box]]]:
    """Draw many pages in one launch, one below the other."""
    width, height = size
    frame = f'<div style="width:{width}px;height:{height}px;overflow:hidden">'
    page = "<!doctype html><meta charset=utf-8><body style=margin:0>"
    with tempfile.TemporaryDirectory() as folder:
        source, shot = Path(folder, "page.html"), Path(folder, "shot.png")
        source.write_text(
            page + "".join(f"{frame}{body}</div>" for body in bodies) + _MEASURE, "utf-8"
        )
        window = f"window-size={width},{height * len(bodies) + 200}"
        command = chromium_command(
            source, "headless", "hide-scrollbars", "dump-dom", window, f"screenshot={shot}"
        )
        dom = subprocess.run(command, capture_output=True, check=True, timeout=300).stdout.decode()
        places = json.loads(re.findall("<title>(.*?)</title>", dom)[0])
        with Image.open(shot) as tall:
            for index, boxes in enumerate(places):
                image = tall.crop((0, index * height, width, (index + 1) * height)).convert("RGB")
                shown = [
                    Box(left, top, min(right, width), min(bottom, height))
                    for left, top, right, bottom in boxes
                ]
                yield image, [box for box in shown if min(box.width, box.height) >= 100]


class _Layouts:
    def __init__(self, material: Material) -> None:
        self._material = material
        self._pick = material.chance.choice
        self._number = material.chance.randint
        self._page, self._card, self._ink = self._pick(_THEMES)
        self._accent = f"hsl({self._number(0, 359)},60%,38%)"
        self._font = self._pick(("Liberation Sans", "Noto Serif", "Noto Sans", "DejaVu Sans"))

    def _text(self, least: int, most: int) -> str:
        return html.escape(self._material.words(self._number(least, most)))

    def _photo(self, width: int, style: str = "") -> str:
        shape = f"width:{width}px;height:{round(width * self._pick((0.56, 0.66, 0.75, 1)))}px"
        address = self._pick(self._material.photos).resolve().as_uri()
        return f'<img src="{address}" style="{shape};object-fit:cover;display:block;flex:none;{style}">'

    def _many(self, part: Callable[[], str], least: int, most: int) -> str:
        return "".join(part() for _ in range(self._number(least, most)))

    def _links(self, style: str) -> str:
        return self._many(
            lambda: f'<div style="padding:10px;{style}">{self._text(1, 2)}</div>', 4, 8
        )

    def _site(self, content: str) -> str:
        tabs = self._many(
            lambda: (
                f'<span style="padding:8px 30px;border-right:1px solid #999">{self._text(2, 3)} ×</span>'
            ),
            1,
            4,
        )
        browser = (
            f'<div style="background:#dee1e6;color:#222;font:13px sans-serif;padding:8px">{tabs}'
            '<div style="margin:12px 0 0;padding:7px;border-radius:16px;background:#fff">← → ⟳ '
            "&nbsp; example.org</div></div>"
        )
        menu = f'<div style="display:flex;background:{self._accent};color:#fff">{self._links("")}</div>'
        style = f"background:{self._page};color:{self._ink};height:100%;font:{self._number(14, 18)}px {self._font}"
        return f'<div style="{style}">{self._pick(("", browser, browser))}{self._pick(("", menu))}{content}</div>'

    def _beside_menu(self, content: str) -> str:
        return self._site(
            f'<div style="display:flex;gap:24px"><div style="width:220px;flex:none">{self._links("")}</div><div style="flex:1;padding:14px">{content}</div></div>'
        )

    def news(self) -> str:
        main = f"<h1>{self._text(4, 8)}</h1>{self._photo(self._number(400, 800))}<p>{self._text(60, 120)}"
        side = self._many(lambda: f"{self._photo(220)}<p>{self._text(6, 12)}</p>", 0, 3)
        return self._site(
            f'<div style="display:flex;gap:30px;padding:0 60px"><div style="flex:3">{main}</div><div style="flex:1;padding-top:20px">{side}</div></div>'
        )

    def gallery(self) -> str:
        width, gap = self._number(200, 420), self._pick((4, 8, 16))
        tiles = self._many(lambda: self._photo(width), 2, 6)
        return self._site(
            f'<h2 style="margin:16px">{self._text(2, 4)}</h2><div style="display:flex;flex-wrap:wrap;gap:{gap}px;margin:16px">{tiles}</div>'
        )

    def chat(self) -> str:
        def bubble() -> str:
            photo = self._pick(("", "", self._photo(self._number(200, 330), "border-radius:10px")))
            return f'<div style="width:fit-content;margin:8px {self._pick(("0", "0 8px auto"))};padding:7px;border-radius:12px;background:{self._card};box-shadow:0 1px 2px #888">{photo}{self._text(3, 9)}</div>'

        return self._beside_menu(self._many(bubble, 5, 9))

    def feed(self) -> str:
        def post() -> str:
            return f'<div style="background:{self._card};border:1px solid #8886;border-radius:8px;width:520px;margin:0 auto 14px"><p style="margin:12px"><b>{self._text(2, 2)}</b><br>{self._text(8, 20)}</p>{self._photo(520)}<p style="margin:12px">♡ {self._number(1, 900)} Share</p></div>'

        return self._beside_menu(self._many(post, 1, 3))

    def blog(self) -> str:
        def part() -> str:
            photo = self._photo(
                self._number(220, 420), f"float:{self._pick(('left', 'right'))};margin:6px 12px"
            )
            return (
                f'<h3 style="clear:both">{self._text(3, 6)}</h3>{photo}<p>{self._text(60, 150)}</p>'
            )

        return self._site(
            f'<div style="max-width:900px;margin:auto">{self._many(part, 1, 3)}</div>'
        )

    def shop(self) -> str:
        width = self._number(170, 300)

        def card() -> str:
            return f'<div style="width:{width}px;background:{self._card};border-radius:14px;overflow:hidden;box-shadow:0 2px 8px #0006">{self._photo(width)}<p style="margin:10px">{self._text(3, 6)}<br><b>${self._number(5, 99)}.99</b></p></div>'

        return self._beside_menu(
            f'<div style="display:flex;flex-wrap:wrap;gap:18px">{self._many(card, 2, 6)}</div>'
        )

    def slide(self) -> str:
        points = self._many(lambda: f"<li>{self._text(3, 8)}", 0, 5)
        photo = self._pick(("", self._photo(self._number(300, 480))))
        return f'<div style="background:{self._page};color:{self._ink};height:100%;padding:20px 60px;font:34px {self._font}"><h1 style="color:{self._accent}">{self._text(2, 5)}</h1><div style="display:flex;gap:30px"><ul style="flex:1">{points}</ul>{photo}</div></div>'

    def invoice(self) -> str:
        rows = self._many(
            lambda: (
                f"<tr><td>{self._text(2, 5)}<td>{self._number(1, 9)}<td>{self._number(1, 400)}.{self._number(10, 99)}"
            ),
            4,
            14,
        )
        return f'<div style="padding:20px 80px;font:20px {self._font}"><h1>{self._text(1, 3)}</h1><p>{self._text(8, 30)}</p><table border={self._pick((0, 1))} cellpadding=6 cellspacing=0 width=100%>{rows}</table></div>'

    def wordmark(self) -> str:
        mark = self._pick(("", "●", "◆", "▲", "✦", "❖"))
        colours = self._pick((f"color:{self._accent}", f"color:#fff;background:{self._accent}"))
        return f'<div style="height:100%;display:grid;place-items:center;white-space:nowrap;font:bold 56px {self._font};{colours}">{mark} {self._text(1, 1)}</div>'


def web_samples(material: Material) -> Iterator[Sample]:
    def drawn(
        kind: Kind, source: str, bodies: list[str], sizes: Sequence[tuple[int, int]] = _SIZES
    ) -> Iterator[Sample]:
        for start in range(0, len(bodies), _PER_LAUNCH):
            for image, photos in _render(
                bodies[start : start + _PER_LAUNCH], material.chance.choice(sizes)
            ):
                yield Sample(image, kind, source, photos)

    def made(layout: str, count: int) -> list[str]:
        return [getattr(_Layouts(material), layout)() for _ in range(count)]

    for layout in ("feed", "blog", "shop") if material.testing else ("news", "gallery", "chat"):
        yield from drawn("screenshot", f"browser-{layout}", made(layout, 30))
    manual = "/usr/share/doc/sqlite3" if material.testing else "/usr/share/doc/python3.11/html"
    frames = [
        f'<iframe sandbox src="{page.as_uri()}" style="border:0;width:100%;height:100%"></iframe>'
        for page in material.files(manual, "*.html", 20)
    ]
    yield from drawn("screenshot", "manual", frames)
    if not material.testing:
        yield from drawn("document", "slide", made("slide", 30), _SIZES[:1])
        yield from drawn("document", "invoice", made("invoice", 20), [(800, 1000)])
        yield from drawn("logo", "wordmark", made("wordmark", 20), [(500, 160)])
