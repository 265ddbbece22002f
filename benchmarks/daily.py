"""Scores the first answer about each of the daily pictures, by kind.

An answer is useful if its first 60 words match every pattern of its label's `gist`, and false if
it matches one of `never`. That lets pass any false statement that no pattern foresees.
"""

import argparse
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator

_WORDS_HEARD = 60


class Scored(NamedTuple):
    label: dict[str, Any]
    spoken: str

    @property
    def useful(self) -> bool:
        start = " ".join(self.spoken.split()[:_WORDS_HEARD])
        return all(re.search(each, start, re.IGNORECASE) for each in self.label["gist"])

    @property
    def false(self) -> bool:
        return any(re.search(each, self.spoken, re.IGNORECASE) for each in self.label["never"])


def labels_in(folder: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()))


def scored(
    models: Models, folder: Path, labels: Iterable[dict[str, Any]], *, quick: bool = False
) -> Iterator[Scored]:
    for label in labels:
        scene, narrator = Scene(models, load_picture(folder / label["file"])), Narrator(models)
        facts = look(scene, "describe", quick=quick)
        yield Scored(label, " ".join(said.text for fact in facts for said in narrator.fact(fact)))
        scene.forget()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="sides, kinds or files")
    parser.add_argument("--folder", type=Path, help="another set with the same labels")
    parser.add_argument("--quick", action="store_true", help="take no second look")
    options = parser.parse_args()
    folder = options.folder or Path(os.environ["SEESAY_TEST_DATA"]) / "daily"
    labels = [
        label
        for label in labels_in(folder)
        if not options.only or {label["side"], label["kind"], label["file"]} & set(options.only)
    ]
    total, useful, false = Counter[str](), Counter[str](), Counter[str]()
    for each in scored(Models(), folder, labels, quick=options.quick):
        verdict = "FALSE" if each.false else "useful" if each.useful else "MISSED"
        print(f"{verdict} {each.label['file']}: {each.spoken}", flush=True)
        for name in (each.label["side"], f"{each.label['side']}, {each.label['kind']}"):
            total[name] += 1
            useful[name] += each.useful
            false[name] += each.false
    for name in sorted(total):
        print(f"{name}: {useful[name]} of {total[name]} useful, {false[name]} false")


if __name__ == "__main__":
    main()
