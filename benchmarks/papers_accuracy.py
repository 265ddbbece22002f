"""Kinds, receipts and dates on packs, on real pictures: python -m benchmarks.papers_accuracy

The rules were written from the pictures at even places in each list, so the odd ones are the test.
`--folder` takes another set, whole. Its labels.jsonl gives each `file` a `date`, and a receipt also
a `total` and a `company`, in which bars part other names. `--record` names the set, and writes the
counts of plain answers to the table of hedges.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz

from benchmarks.reliability import STRICT, USUAL, record
from benchmarks.yardstick import data_folder
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import KeyFacts, Label, Quote
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.papers.page_facts import CONFIRMED_CLAIM
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene

_PARTS = {"tuning": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}
_SAME_NAME = 80  # of 100, which allows a letter or two misread


def labelled(
    models: Models, name: str | Path, part: slice
) -> Iterator[tuple[dict[str, Any], Scene]]:
    folder = data_folder() / "real" / name
    for label in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()[part]):
        yield label, Scene(models, load_picture(folder / label["file"]))


def kinds(models: Models, part: slice) -> None:
    for name in ("receipts", "forms", "tables", "charts", "chart_tables", "screens"):
        tally: Counter[str] = Counter()
        for _, scene in labelled(models, name, part):
            tally[kind_of(scene)[0]] += 1
            tally["with a photograph"] += name != "screens" and bool(photos_inside(scene))
        print(name, dict(tally))
    photos = sorted((data_folder() / "vizwiz").rglob("*.jpg"))[part]
    print("vizwiz", dict(Counter(kind_of(Scene(models, load_picture(p)))[0] for p in photos)))


def is_right(kind: str, value: str, label: dict[str, Any]) -> bool:
    if kind == "total":
        return bool(label["total"]) and float(value) == float(
            re.sub(r"[^\d.-]", "", label["total"])
        )
    if kind == "date":
        found = (dates_in(text, stamped=True) for text in (value, label["date"] or ""))
        said, true = ({day for each in dates for day in each.days} for dates in found)
        return value == label["date"] or bool(said & true)
    said_name, *names = (
        re.sub(r"\W", "", x.lower()) for x in (value, *label["company"].split("|"))
    )
    return any(name in said_name or fuzz.ratio(said_name, name) >= _SAME_NAME for name in names)


def quotes_in(facts: list[Fact]) -> Iterator[Quote]:
    for fact in facts:
        if isinstance(fact, KeyFacts):
            yield from filter(None, (fact.sender, fact.date, fact.total))
        elif isinstance(fact, Label):
            yield from (each.quote for each in fact.dates)


def key_facts(
    models: Models, name: str | Path, part: slice, kinds: tuple[str, ...]
) -> Counter[str]:
    """Of two dates on a pack, the later must be among those said."""
    tally: Counter[str] = Counter()
    for label, scene in labelled(models, name, part):
        found = list(look(scene, "describe", quick=True))
        facts, quotes = Description.of(found).facts, {x.place: x for x in quotes_in(found)}
        for kind in kinds:
            said = [x for x in facts if x.type.replace("expiry", "date") == kind]
            right = [x for x in said if is_right(kind, x.value, label)]
            outcome = "not said"
            for fact in (right or said)[:1]:
                # The table's own hedge is what is being measured, so it does not count.
                quote = quotes.get(fact.box)
                doubt = fact.hedged and not (quote and quote.unproven)
                outcome = f"{'right' if right else 'wrong'}, {'hedged' if doubt else 'plain'}"
                if quote and quote.confirmed and not doubt:
                    tally[f"confirmed {outcome}"] += 1
            tally[f"{kind} {outcome}"] += 1
            if not right:
                print(label["file"], kind, outcome, [(x.label, x.value) for x in said])
    return tally


def forms(models: Models, part: slice) -> None:
    found = (
        Description.of(look(scene, "describe")) for _, scene in labelled(models, "forms", part)
    )
    print("forms", dict(Counter(each.subject for each in found)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("kinds", "receipts", "forms", "packs"))
    parser.add_argument("--part", choices=_PARTS, default="test")
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--record", metavar="SOURCE")
    options = parser.parse_args()
    part = _PARTS["all" if options.folder else options.part]
    if options.measure in ("kinds", "forms"):
        {"kinds": kinds, "forms": forms}[options.measure](Models(), part)
        return
    if options.measure == "packs" and not options.folder:
        parser.error("packs needs --folder")
    wanted = ("date",) if options.measure == "packs" else ("total", "date", "sender")
    tally = key_facts(
        Models(), options.folder.resolve() if options.folder else "receipts", part, wanted
    )
    print(*(f"{name}: {count}" for name, count in sorted(tally.items())), sep="\n")
    for kind in (*wanted, *["confirmed"] * ("total" in wanted)) if options.record else ():
        claim = f"{kind} of a {'pack' if options.measure == 'packs' else 'paper'}"
        right = tally[f"{kind} right, plain"]
        record(
            CONFIRMED_CLAIM if kind == "confirmed" else claim,
            right,
            right + tally[f"{kind} wrong, plain"],
            measured_on=options.record,
            lets_pass={
                "date": "either order of day and month",
                "sender": "more words beside the name",
            }.get(kind, "a misread label"),
            bar=STRICT if kind in ("total", "confirmed") else USUAL,
        )


if __name__ == "__main__":
    main()
