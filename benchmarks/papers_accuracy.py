"""Kinds, invented photographs and receipts, on real pictures: python -m benchmarks.papers_accuracy

The rules were written from the pictures at even places in each list, so the odd ones are the test.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rapidfuzz import fuzz

from benchmarks.yardstick import data_folder
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene

_PARTS = {"tuning": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}
_SAME_NAME = 80  # of 100, which allows a letter or two misread


def labelled(models: Models, name: str, part: slice) -> Iterator[tuple[dict[str, Any], Scene]]:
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
        return float(value) == float(re.sub(r"[^\d.-]", "", label["total"]))
    if kind == "date":
        said, true = ({*dates_in(text)[0].days} for text in (value, label["date"]))
        return bool(said & true)
    said_name, name = (re.sub(r"\W", "", text.lower()) for text in (value, label["company"]))
    return fuzz.ratio(said_name, name) >= _SAME_NAME


def receipts(models: Models, part: slice) -> None:
    tally: Counter[str] = Counter()
    for label, scene in labelled(models, "receipts", part):
        found = Description.of(look(scene, "describe"))
        tally["receipts"] += 1
        tally["called a receipt, invoice or bill"] += found.subject in (
            "receipt",
            "invoice",
            "bill",
        )
        facts = [fact for fact in found.facts if fact.type in ("total", "date", "sender")]
        for fact in facts:
            right = "right" if is_right(fact.type, fact.value, label) else "wrong"
            tally[f"{fact.type} {right}, {'hedged' if fact.hedged else 'said plainly'}"] += 1
        figures = [fact for fact in facts if fact.type != "sender"]
        if len(figures) == 2 and all(is_right(fact.type, fact.value, label) for fact in figures):
            tally["with both figures right"] += 1
            tally["with both figures right, yet a doubt"] += any(fact.hedged for fact in figures)
    for name, count in sorted(tally.items()):
        print(f"{name}: {count}")


def forms(models: Models, part: slice) -> None:
    found = (
        Description.of(look(scene, "describe")) for _, scene in labelled(models, "forms", part)
    )
    print("forms", dict(Counter(each.subject for each in found)))


def main() -> None:
    measures = {"kinds": kinds, "receipts": receipts, "forms": forms}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--part", choices=_PARTS, default="test")
    options = parser.parse_args()
    measures[options.measure](Models(), _PARTS[options.part])


if __name__ == "__main__":
    main()
