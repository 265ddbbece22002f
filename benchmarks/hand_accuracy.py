"""How often codes, displays, money and groceries are told rightly, on real photographs.

python -m benchmarks.hand_accuracy [--half tuned|held-out] [--verbose] SET...

Thresholds were chosen on the even lines of each labels.jsonl. The odd lines are held out.
"""

import argparse
import json
import os
from collections import Counter
from pathlib import Path
from typing import Any

from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

_TYPES = {"barcodes": "code", "displays": "display", "banknotes": "banknote"}
# The other words for the data set's kinds.
_ALSO = {
    "Soyghurt": "soy yoghurt",
    "Oatghurt": "oat yoghurt",
    "Red Beet": "beet",
    "Zucchini": "courgette",
    "Satsumas": "mandarin",
}
_SAME = {"Milk": "of milk", "Yoghurt": "of yoghurt"}  # oat milk is not milk


def _is_right(name: str, label: dict[str, Any], value: str) -> bool:
    if name == "barcodes":
        return bool(value == label["text"])
    if name == "banknotes":
        return int(value) in label["values"]
    try:
        # The labels are whole litres, some rounded and some cut short.
        return bool(-0.5 <= float(value.split()[0]) - label["litres"] < 1)
    except ValueError:
        return False


def _outcome(name: str, label: dict[str, Any], said: Description) -> str:
    if name == "groceries":
        word = (_ALSO | _SAME).get(label["kind"], label["kind"]).lower()
        answers = [(word in said.caption, said.hedged)] if said.caption else []
    else:
        found = [fact for fact in said.facts if fact.type == _TYPES[name]]
        answers = [(_is_right(name, label, fact.value), fact.hedged) for fact in found]
    for verdict, wanted in {
        "wrong, plainly": (False, False),
        "right, plainly": (True, False),
        "right, hedged": (True, True),
        "wrong, hedged": (False, True),
    }.items():
        if wanted in answers:
            return verdict
    return "no answer"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=[*_TYPES, "groceries"])
    parser.add_argument("--half", choices=("tuned", "held-out"), default="held-out")
    parser.add_argument("--verbose", action="store_true")
    options, models = parser.parse_args(), Models()
    for name in options.sets:
        folder = Path(os.environ["SEESAY_TEST_DATA"]) / "real" / name
        lines = (folder / "labels.jsonl").read_bytes().splitlines()
        tally: Counter[str] = Counter()
        for label in map(json.loads, lines[options.half == "held-out" :: 2]):
            facts = list(look(Scene(models, load_picture(folder / label["file"])), "describe"))
            tally[outcome := _outcome(name, label, Description.of(facts))] += 1
            if options.verbose:
                words = " ".join(tell(fact) for fact in facts if not fact.on_request)
                print(outcome, str(list(label.values()))[:70], words, sep=" | ")
        print(f"{name}, {tally.total()} pictures: {dict(tally)}")


if __name__ == "__main__":
    main()
