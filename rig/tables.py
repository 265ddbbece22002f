"""Web pages of tables and tick boxes in many styles, each with the blocks that it should give."""

import html
import random
from dataclasses import dataclass

SIZE = (900, 560)

_LINES = "border-collapse:collapse"
STYLES = {
    "plain": "",
    "boxed": "table,td,th{border:1px solid #444}",
    "grid": f"table{{{_LINES}}}td,th{{border:1px solid #bbb;padding:6px 12px;text-align:left}}",
    "spaced": "td,th{padding:6px 22px 6px 0;text-align:left;vertical-align:top}",
    "ruled": f"table{{{_LINES};width:100%}}td,th{{border-bottom:1px solid #ddd;padding:8px}}",
    "striped": f"table{{{_LINES};width:90%}}td,th{{padding:7px;text-align:left}}"
    "tr:nth-child(even){background:#f2f2f2}th{background:#246;color:#fff}",
    "dark": f"body{{background:#181a1f;color:#ddd}}table{{{_LINES}}}th{{border-bottom:2px solid}}"
    "td,th{padding:5px 18px;text-align:right}td:first-child,th:first-child{text-align:left}",
}
_FONTS = ("Liberation Sans", "Liberation Serif", "DejaVu Sans")
_BEFORE = (
    "These are the figures that we hold for you. Please check them and tell us of any mistake."
)
_AFTER = "Keep this page for your records."
_NAMES = ("Ramipril", "Warfarin", "Metformin", "Green tea", "Rye bread", "Harbour Road", "Oslo")
_ADVICE = (
    "Take with food",
    "Take at the same time each day and keep to your usual diet",
    "Keep it cool",
    "Do not drive or use machines until you know how it affects you",
)
_CHOICES = ("Penicillin", "Latex", "Peanuts", "Send me offers", "Other", "Daily post", "Oats")


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    blocks: list[dict]


def _rows(kind: str, chance: random.Random) -> list[list[str]]:
    names = chance.sample(_NAMES, chance.randint(3, 6))
    if kind == "doses":
        doses = ("", "", "5 mg", "2.5 mg", "500 mg")
        rows = [[name, *chance.sample(doses, 3)] for name in names]
        return [["Medicine", "Morning", "Noon", "Evening"], *rows]
    if kind == "statement":
        rows = [
            [f"{day + 11} May", name, *chance.sample(["", f"{chance.uniform(1, 900):.2f}"], 2)]
            for day, name in enumerate(names)
        ]
        rows = [[*row, f"{chance.uniform(1000, 9000):,.2f}"] for row in rows]
        return [["Date", "Details", "Paid out", "Paid in", "Balance"], *rows]
    if kind == "wrapped":
        rows = [[name, chance.choice(_ADVICE), str(chance.randint(1, 60))] for name in names]
        return [["Item", "Advice", "Days"], *rows]
    if kind == "pairs":
        return [["Name", "Town"], *([name, chance.choice(_NAMES)] for name in names)]
    rows = [[name, *(str(chance.randint(0, 120)) for _ in range(4))] for name in names]
    return [["", "Winter", "", "Summer", ""], ["Place", "Rain", "Sun", "Rain", "Sun"], *rows]


def _page(name: str, style: str, body: str, blocks: list[dict], chance: random.Random) -> Page:
    font = f"{chance.choice((14, 16, 18))}px {chance.choice(_FONTS)}"
    start = (
        f"<!doctype html><style>body{{margin:24px;font:{font}}}table{{font:inherit}}{style}</style>"
    )
    around = [{"type": "paragraph", "text": text} for text in (_BEFORE, _AFTER)]
    return Page(
        f"{name}, {font}",
        f"{start}<h2>Your summary</h2><p>{_BEFORE}</p>{body}<p>{_AFTER}</p>",
        [{"type": "heading", "text": "Your summary"}, around[0], *blocks, around[1]],
    )


def table_page(kind: str, style: str, seed: int = 0) -> Page:
    chance = random.Random(f"{kind} {style} {seed}")
    rows, headings = _rows(kind, chance), 2 if kind == "spanning" else 1
    lines = [
        "<tr>" + "".join(f"<{'th' if at < headings else 'td'}>{html.escape(c)}" for c in row)
        for at, row in enumerate(rows)
    ]
    if kind == "spanning":
        lines[0] = "<tr><th><th colspan=2>Winter<th colspan=2>Summer"
    narrow = "td:nth-child(2){width:14em}" * (kind == "wrapped")
    body = f"<table>{''.join(lines)}</table>"
    return _page(
        f"{kind}, {style}", STYLES[style] + narrow, body, [{"type": "table", "rows": rows}], chance
    )


def tick_page(seed: int) -> Page:
    chance = random.Random(seed)
    labels, body, blocks = chance.sample(_CHOICES, 4), "", []
    choices = [("checkbox", label, chance.random() < 0.5) for label in labels]
    chosen = chance.choice(["Yes", "No", "Not sure"])
    choices += [("radio", label, label == chosen) for label in ("Yes", "No", "Not sure")]
    after = {kind: chance.choice(["<br>", "<p>", " &emsp; "]) for kind in ("checkbox", "radio")}
    for kind, label, ticked in choices:
        body += "<p>" * (label == "Yes")
        body += f"<label><input type={kind} {'checked' * ticked}> {label}</label>{after[kind]}"
        blocks.append({"type": "tick", "label": label, "ticked": ticked})
    gap = chance.choice(["<br>", " "])
    body += f"<p>Full name:{gap}<input value='Ana Duarte'><p>Member number:{gap}<input value=48213>"
    blocks += [
        {"type": "field", "label": "Full name", "value": "Ana Duarte"},
        {"type": "field", "label": "Member number", "value": "48213"},
    ]
    dark = ":root{color-scheme:dark}body{background:#121212}" * (seed % 3 == 2)
    return _page(f"ticks {seed}", dark, body, blocks, chance)


def pages(seed: int) -> list[Page]:
    kinds = ("doses", "statement", "wrapped", "pairs", "spanning")
    tables = [table_page(kind, style, seed) for kind in kinds for style in STYLES]
    return tables + [tick_page(10 * seed + number) for number in range(6)]


def plain(blocks) -> list[dict]:
    """Without their places and any guesses at a screen's controls, as `Page.blocks` has them."""
    return [{"type": block.type, **block.content} for block in blocks if block.type != "control"]


def printed(drawn: list[Page]) -> bytes:
    """One PDF with a page for each, in frames so that their styles stay apart."""
    from rig.pages.articles import printed_to_pdf

    frame = '<iframe style="border:0" width=670 height=800 srcdoc="{}"></iframe>'
    return printed_to_pdf([frame.format(html.escape(page.html)) for page in drawn])
