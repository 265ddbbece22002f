"""Chooses the facts that matter on each sort of paper, and the lines worth quoting."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Paper, Writing
from seesay_engine.facts.reading import Glance, Paragraph
from seesay_engine.pictures.picture import around
from seesay_engine.recognisers.papers.days import days_of
from seesay_engine.recognisers.papers.dose import dose_of
from seesay_engine.recognisers.papers.naming import TRAVEL, named
from seesay_engine.recognisers.papers.parties import (
    addresses_in,
    labelled_sender,
    sender_of,
    writer_of,
)
from seesay_engine.recognisers.papers.rows import Run, cells_of, rows_of, together
from seesay_engine.recognisers.papers.sums import sums_in
from seesay_engine.recognisers.papers.total import balance_of, total_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_FOR_MONEY: tuple[Paper, ...] = ("receipt", "invoice", "bill", "statement")
_SUBJECT = re.compile(r"(?:re|subject|betreff|betr|objet|asunto|oggetto|onderwerp|konu)\.? ?:")
_SHORT = 10  # rows, which are said whole
_TITLE_WORDS = 12


def facts_on(page: Scene, whole: Scene) -> Iterator[Fact]:
    """`whole` is the picture that the page was found in, or the page itself."""
    rows = rows_of(page)
    facts = key_facts_in(rows, glance(page, "paper").chances()) if rows else None
    if facts is None:
        return
    # A window can look like a form, a card or a slide, and is none of them.
    if kind_of(whole)[0] == "screenshot" and not (facts.total or facts.dose):
        return
    if facts.dose and any(page.page.line(at).trouble for at in range(len(page.page.strips))):
        # A line that could not be read may be part of the directions.
        facts = replace(facts, dose=replace(facts.dose, hedged=True))
    yield facts
    quoted = _worth_quoting(facts, rows)
    text = "\n".join(
        ", ".join(cell.text for cell in run.cells).replace(":,", ":") for run in quoted
    )
    more = sum(len(run.words) for run in quoted) < sum(len(row.words) for row in rows)
    more |= whole.picture.more_pages
    yield Writing(Glance(tuple(_paragraph(page, run) for run in quoted), more), text, text)


def key_facts_in(rows: Sequence[Run], looks: Mapping[str, float]) -> KeyFacts | None:
    sums = sums_in(rows)
    medicine, dose = dose_of(rows)
    paper = named(rows, sums, looks)
    if dose and paper != "letter" and (medicine or looks["prescription label"] > 0.5):
        return KeyFacts("prescription label", medicine=medicine, dose=dose)
    date, due = days_of(rows, past=paper == "receipt", labelled=paper in ("form", None))
    total = total_of(sums)
    owed = total if total and total.name == "to-pay" else None
    if paper == "receipt":
        total = total and replace(total, name="total")
        return KeyFacts(paper, sender=sender_of(rows, posted=False), total=total, date=date)
    if paper in _FOR_MONEY:
        total = balance_of(sums) or owed if paper == "statement" else total
        return KeyFacts(paper, sender=sender_of(rows), total=total, date=date, due=due)
    if paper == "letter":
        return KeyFacts(paper, sender=writer_of(rows), total=owed, date=date, due=owed and due)
    if paper == "form":
        return KeyFacts(paper, sender=labelled_sender(rows), date=date)
    if paper == "ticket":
        return KeyFacts(paper, total=total, date=date)
    if paper == "envelope":
        # A return address stands above the other, or is smaller.
        *others, last = sorted(addresses_in(rows), key=lambda block: block[0].rect.bottom)
        sender = others[0][0].quote() if others else None
        return KeyFacts(paper, sender=sender, addressee=last[0].quote())
    if paper in ("business card", "menu"):
        sender = sender_of(rows, posted=False)
        return KeyFacts(paper, sender=sender if sender and not sender.hedged else None)
    if paper:
        return KeyFacts(paper)
    sender = labelled_sender(rows)
    return (
        KeyFacts(None, sender=sender, total=owed, date=date, due=owed and due)
        if sender or owed
        else None
    )


def _worth_quoting(facts: KeyFacts, rows: Sequence[Run]) -> list[Run]:
    """What is said in the page's own words, after the key facts."""
    told = any(facts.details()) or facts.addressee
    if not told and len(rows) <= _SHORT and facts.paper not in ("table", "ticket"):
        return list(rows)
    if facts.paper in (*_FOR_MONEY, "envelope", "prescription label"):
        return [] if told else _title(rows)
    subject = [row for row in rows if _SUBJECT.match(row.plain) and len(row.words) > 1][:1]
    if (facts.paper == "letter" and told) or (subject and facts.paper in ("letter", "form", None)):
        return subject
    if facts.paper == "ticket":
        lines = _with_headings(rows)
        travel = [line for line in lines if TRAVEL.search(line.plain)]
        return lines if len(rows) <= _SHORT else [*dict.fromkeys(_title(rows) + travel[:_SHORT])]
    if facts.paper in ("business card", "slide", None) and len(rows) <= _SHORT:
        return list(rows)
    if facts.paper == "table":
        return [row for row in rows[:2] if len(row.cells) == 1][:1] or list(rows[:1])
    return [] if facts.paper == "menu" and facts.sender else _title(rows)


def _with_headings(rows: Sequence[Run]) -> list[Run]:
    """The rows, but with "Gate" and "Seat" each joined to what stands under it."""
    lines: list[Run] = []
    waiting = list(rows)
    while waiting:
        row = waiting.pop(0)
        heads = len(row.cells) > 1 and not re.search(r"[\d:]", row.text)
        if heads and waiting and len(waiting[0].cells) == len(row.cells):
            lines += map(together, zip(row.cells, waiting.pop(0).cells, strict=True))
        else:
            lines.append(row)
    return lines


def _title(rows: Sequence[Run]) -> list[Run]:
    """The line of the upper part that stands out most: by its size, its capitals and its length."""
    usual = median(row.height for row in rows)

    def prominence(place: tuple[int, Run]) -> float:
        index, cell = place
        words = set(re.findall(r"[^\W\d]{3,}", cell.plain))
        fitting = len(cell.words) <= _TITLE_WORDS and len(words) > len(cell.words) / 2
        if not fitting or cell.quote().hedged or ":" in cell.text:
            return 0
        size = min(cell.height / usual, 1.8)
        if index and size < 1.15 and not cell.text.isupper():
            return 0
        return (
            size * math.sqrt(min(len(words), 3)) * (1.3 if cell.text.isupper() else 1) * 0.93**index
        )

    best = max(cells_of(rows[: max(4, len(rows) // 3)]), key=prominence)
    return [best[1]] if prominence(best) else []


def _paragraph(scene: Scene, run: Run) -> Paragraph:
    box = around(word.box for word in run.words)
    confidence = min(line.confidence for line in run.lines)
    place = scene.picture.place(box)
    return Paragraph(run.text, box, run.words, confidence, run.height, place=place)
