"""Pages whose reading order is not simply downwards, each with the paragraphs it should give."""

from rig.pages.articles import SENTENCES

_S = SENTENCES["tuning"]["en"]
_BODY = "<body style='margin:0;font:16px/1.4 Liberation Sans;background:#fff'>"
SIZE = (900, 520)


def _newspaper() -> tuple[str, list[str]]:
    lead, *rest = (" ".join(_S[n : n + 2]) for n in (0, 2, 4, 6, 8))
    halves = ("".join(f"<p>{text}</p>" for text in half) for half in (rest[:2], rest[2:]))
    columns = "".join(f"<div style='flex:1;text-align:justify'>{half}</div>" for half in halves)
    page = (
        f"<div style='margin:30px 90px'><h1>Town news</h1><p>{lead}</p>"
        f"<div style='display:flex;gap:24px'>{columns}</div><h2>Weather</h2><p>{lead}</p></div>"
    )
    return page, ["Town news", lead, *rest, "Weather", lead]


def _table() -> tuple[str, list[str]]:
    rows = [
        ("Medicine", "Dose", "Advice"),
        ("Aspirin", "75 mg", "Take with food"),
        ("Warfarin", "2.5 mg", "Take at the same time each day and keep to your usual diet"),
        ("Insulin", "8 units", "Keep it cool"),
        ("Codeine", "30 mg", "Do not drive"),
    ]
    cell = "<td style='padding:10px 20px;border-bottom:1px solid #999;vertical-align:top'>"
    body = "".join("<tr>" + "".join(cell + text for text in row) for row in rows)
    page = f"<table style='width:100%;border-collapse:collapse;table-layout:fixed'>{body}</table>"
    return page, ["\t".join(row) for row in rows]


def _chat() -> tuple[str, list[str]]:
    said = ["Are you coming tonight?", "Yes, at eight", _S[0], "Good to know", "See you there"]
    bubbles = "".join(
        f"<div style='align-self:{'end' if n % 2 else 'start'};max-width:300px;padding:8px 14px;"
        f"border-radius:14px;background:{'#cfc' if n % 2 else '#eee'}'>{text}</div>"
        for n, text in enumerate(said)
    )
    return f"<div style='display:flex;flex-direction:column;gap:12px;margin:30px'>{bubbles}", said


def _mail() -> tuple[str, list[str]]:
    tools, folders = ("Reply", "Forward", "Delete"), ("Inbox", "Drafts", "Sent", "Junk")
    letter = [" ".join(_S[:3]), " ".join(_S[4:7])]
    page = (
        "<div style='background:#dde;padding:8px'>"
        + "".join(f"<span style='margin:0 24px'>{tool}</span>" for tool in tools)
        + "</div><div style='display:flex;height:500px'>"
        + "<div style='background:#eee;flex:0 0 170px'>"
        + "".join(f"<div style='margin:18px'>{folder}</div>" for folder in folders)
        + "</div><div style='margin:0 30px'><h2>Library hours</h2>"
        + "".join(f"<p>{text}</p>" for text in letter)
    )
    return page, ["Library hours", *letter, "\t".join(tools), *folders]


def _receipt() -> tuple[str, list[str]]:
    rows = [("Bread", "2.40"), ("Green apples", "3.15"), ("Milk", "0.99"), ("Total", "6.54")]
    body = "".join(f"<tr><td>{item}<td align=right>{price}" for item, price in rows)
    page = (
        "<div style='width:320px;margin:40px auto;font-family:Liberation Mono;text-align:center'>"
        f"<h3>Corner shop</h3><table width=100% style=text-align:left>{body}</table><p>Thank you"
    )
    return page, ["Corner shop", *map("\t".join, rows), "Thank you"]


LAYOUTS = {
    make.__name__.lstrip("_"): (_BODY + make()[0], make()[1])
    for make in (_newspaper, _table, _chat, _mail, _receipt)
}
