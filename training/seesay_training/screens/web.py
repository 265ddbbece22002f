"""Draws plans in Chromium, twelve to a page, each in a theme of its own."""

# Lines of markup read better whole.
# ruff: noqa: E501

import base64
import io
import random
import shutil
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from seesay_training.screens.plans import Mark, Node
from seesay_training.screens.web_theme import theme

_BASE = """body{margin:0;display:flex;flex-wrap:wrap;align-items:start;gap:4px}section{overflow:hidden}
.row,label,.tabs,.menus,.list>*,.menu>div{display:flex;align-items:center}.tabs{align-items:end}
button{display:inline-flex;align-items:center;justify-content:center;gap:6px;white-space:nowrap}
.column,.frame{display:flex;flex-direction:column}.column>label{align-self:start}.grow,.list span{flex:1}
input,img{flex:none;margin:0}.field{width:9em;box-sizing:border-box}.column>.grow{width:auto;flex:none}
.bold{font-weight:700}.menu,.tabs,.menus,.list{white-space:nowrap}kbd{font:inherit;opacity:.7;margin-left:auto;padding-left:30px}"""
_MEASURE = """() => [...document.querySelectorAll('section')].map(panel => {
  const p = panel.getBoundingClientRect();
  return [[p.left, p.top, p.right, p.bottom], [...panel.querySelectorAll('[data-role]')].map(e => {
    const r = e.getBoundingClientRect();
    return [e.dataset.role, r.left - p.left, r.top - p.top, r.right - p.left, r.bottom - p.top, +(e.dataset.on ?? -1)]})]})"""


def _image(file: str | None, size: int = 16, more: str = "") -> str:
    if not file:
        return ""
    data = base64.b64encode(Path(file).read_bytes()).decode()
    return f'<img {more} width={size} height={size} src="data:image/png;base64,{data}">'


def _html(node: Node) -> str:
    kind, text = node["kind"], escape(node.get("text", ""))
    flags = ("grow", "padded", "bar", "bold", "large", "flat", "main")
    classes = " ".join(flag for flag in flags if node.get(flag))
    inside, off = "".join(map(_html, node.get("of", ()))), "disabled" * node.get("off", False)
    names, files = enumerate(map(escape, node.get("names", ()))), node.get("files") or [None] * 12
    match kind:
        case "button":
            return f'<button data-role=button class="{classes}" {off}>{_image(node["file"])}{text}</button>'
        case "icon":
            return f'<button class="tool {classes}">{_image(node["file"], node["size"], "data-role=icon")}</button>'
        case "picture":
            return _image(node["file"], node["size"])
        case "check" | "radio" | "switch":
            state = f"data-on={node['on']:d} {'checked' * node['on']} {off}"
            look = f"type={'radio' if kind == 'radio' else 'checkbox'} class={'switch' if kind == 'switch' else 'tick'}"
            return f"<label><input data-role={kind} {look} {state}>{text}</label>"
        case "field" | "spin":
            shown = {
                "text": "value",
                "none": "title",
                "hint": "placeholder",
                "password": "type=password value",
            }
            return f'<input data-role=field class="field {classes}" {shown[node["shown"]]}="{text}" {off}>'
        case "area":
            return f'<textarea data-role=field class="field grow" rows=3>{text}</textarea>'
        case "combo":
            return f'<select data-role=combo class="{classes}" {off}><option>{text}</select>'
        case "slider":
            return f'<input data-role=slider type=range class="{classes}" value={node["value"]}>'
        case "progress":
            return f'<progress data-role=progress class="{classes}" max=100 value={node["value"]}></progress>'
        case "link":
            return f"<a data-role=link>{text}</a>"
        case "tabs":
            on = node["chosen"]
            tabs = (
                f'<div data-role=tab data-on={i == on:d} class="{"on" * (i == on)}">{name}</div>'
                for i, name in names
            )
            return f"<div class=tabs>{''.join(tabs)}</div>{inside}"
        case "menus":
            inside = "".join(f"<div data-role=menu>{name}</div>" for _, name in names)
        case "menu":
            inside = "".join(
                f"{'<hr>' * node['rules'][i]}<div data-role=menu>{_image(files[i])}{name}<kbd>{node['keys'][i]}</kbd></div>"
                for i, name in names
            )
        case "list":
            for i, row in enumerate(node["rows"]):
                cells = "".join(f"<span>{escape(cell)}</span>" for cell in row)
                inside += f"<div {'data-role=row class=on' * (i == node['chosen'])}>{_image(files[i])}{cells}</div>"
    return f'<div class="{kind} {classes}">{text}{inside}</div>'


def draw(
    plans: Sequence[Node], chance: random.Random, style: str
) -> Iterator[tuple[Image.Image, list[Mark]]]:
    with sync_playwright() as driver:
        flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND", *style.split()]
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 2000, "height": 600})
        for start in range(0, len(plans), 12):
            rules, body = _BASE, ""
            for index, plan in enumerate(plans[start : start + 12]):
                width = f"{plan['width']}px" if plan["width"] else "auto"
                size = f"width:{width};zoom:{chance.choice((1, 1, 1, 1, 1, 1.25))}"
                rules += f"#p{index}{{{size};{theme(chance, dark=plan['dark'])}}}"
                body += f"<section id=p{index}>{_html(plan)}</section>"
            page.set_content(f"<!doctype html><style>{rules}</style>{body}")
            image = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
            for box, marks in page.evaluate(_MEASURE):
                yield image.crop(box), marks
