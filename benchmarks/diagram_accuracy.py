"""Links of real diagrams: python -m benchmarks.diagram_accuracy FOLDER [--record SOURCE]

Each line of the folder's labels.jsonl has a `file` and its `links`: pairs of patterns, for the
words of the box that a link leaves and of the one that it reaches.
"""

import argparse
import json
import re
from pathlib import Path

from rapidfuzz import fuzz

from benchmarks.reliability import record
from seesay_engine.facts.diagram import Link
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.diagram.graph import CLAIM
from seesay_engine.scene.scene import Scene


def _names(pattern: str, text: str) -> bool:
    """A long name may have a misread letter."""
    nearly = len(pattern) > 7 and fuzz.partial_ratio(pattern.lower(), text.lower()) >= 88
    return nearly or bool(re.search(pattern, text, re.IGNORECASE))


def _fits(link: Link, true: list[str]) -> bool:
    ends = [link.source, link.target]
    ways = [ends] if link.arrow else [ends, ends[::-1]]
    return any(all(map(_names, true, way)) for way in ways)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--record", metavar="SOURCE")
    given, models = parser.parse_args(), Models()
    right = said = drawn = 0
    for row in map(json.loads, (given.folder / "labels.jsonl").read_text("utf-8").splitlines()):
        facts = look(Scene(models, load_picture(given.folder / row["file"])), "read")
        links, missed = [fact for fact in facts if isinstance(fact, Link)], list(row["links"])
        for link in links:
            if true := next((each for each in missed if _fits(link, each)), None):
                missed.remove(true)
            else:
                print(f"  false: {link.in_words()}")
        found = len(row["links"]) - len(missed)
        print(f"{row['file']}: {found} of {len(row['links'])}", flush=True)
        right, said, drawn = right + found, said + len(links), drawn + len(row["links"])
    print(f"Links found: {right} of {drawn}\nReal, of those said: {right} of {said}")
    if given.record:
        record(
            CLAIM, right, said, measured_on=given.record, lets_pass="labels, and a misread letter"
        )


if __name__ == "__main__":
    main()
