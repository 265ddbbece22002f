"""How often codes, displays, money and groceries are told rightly, on real photographs.

python -m benchmarks.hand_accuracy [--half tuned|held-out] [--verbose] SET...

`colours` counts a name that is true of the thing. `others` counts the pictures of other sets
that get a banknote or a display. `remembered` learns twenty groceries from one photograph each,
and is shown their other photographs, and those of groceries that it does not know.
Thresholds were chosen on the even lines of each labels.jsonl. The odd lines are held out.
"""

import argparse
import json
import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.jobs.remembering import remember
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.colour import colours
from seesay_engine.recognisers.hand import banknotes, remembered
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

_DATA, _MODELS = Path(os.environ["SEESAY_TEST_DATA"]), Models()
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
        answers = [(word in said.caption.split(" or ")[0], said.hedged)] if said.caption else []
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


def _labels(name: str) -> list[dict[str, Any]]:
    lines = (_DATA / "real" / name / "labels.jsonl").read_bytes().splitlines()
    return [
        each | {"file": _DATA / "real" / name / each["file"]} for each in map(json.loads, lines)
    ]


def _scene(path: Path) -> Scene:
    return Scene(_MODELS, load_picture(path))


def _described(name: str, half: int) -> Iterator[tuple[str, str]]:
    for label in _labels(name)[half::2]:
        facts = list(look(_scene(label["file"]), "describe"))
        words = " ".join(tell(fact) for fact in facts if not fact.on_request)
        yield _outcome(name, label, Description.of(facts)), f"{label['file'].name}: {words}"


def _colours() -> Iterator[tuple[str, str]]:
    labels = json.loads(Path(__file__).with_name("hand_colours.json").read_bytes())
    for name, true in list(labels.items())[1:]:
        (said,) = colours(_scene(_DATA / "objects" / f"{name}-1.jpg"))
        right = [each in true.split() for each in said.names]
        yield "right" if all(right) else "half right" if any(right) else "wrong", f"{name}: {said}"


def _others(step: int) -> Iterator[tuple[str, str]]:
    sets = ("receipts", "forms", "tables", "charts", "screens", "barcodes", "groceries")
    paths = [label["file"] for name in sets for label in _labels(name)]
    paths += sorted((_DATA / "vizwiz").glob("*.jpg")) + sorted((_DATA / "objects").glob("*.jpg"))
    for path in paths[::step]:
        scene = _scene(path)
        found = ["banknote"] * bool(banknotes.claim(scene)) + ["display"] * bool(
            scene.panel.readouts
        )
        yield " and ".join(found) or "neither", f"{path.name} {scene.panel.readouts}"


def _remembered() -> Iterator[tuple[str, str]]:
    """Each photograph of a grocery takes its turn as the one that is learnt."""
    photos = defaultdict(list)
    for label in _labels("groceries"):
        photos[label["name"]].append(_scene(label["file"]))
    known = sorted(photos, key=lambda name: -len(photos[name]))[:20]
    for turn in range(len(photos[known[0]])):
        learnt = {name: photos[name][turn % len(photos[name])] for name in known}
        with tempfile.TemporaryDirectory() as os.environ["SEESAY_HOME"]:
            for name, scene in learnt.items():
                remember(name, [scene])
            for name, scenes in photos.items():
                if turn < len(scenes):
                    for scene in (each for each in scenes if each is not learnt.get(name)):
                        names = next((fact.names for fact in remembered.recognise(scene)), ())
                        yield _known_as(names, name, name in known), f"{name}: {names}"


def _known_as(names: tuple[str, ...], name: str, known: bool) -> str:
    if not known:
        return "stranger, named" if names else "stranger, left"
    if name in names:
        return "known" if len(names) == 1 else "known as one of two"
    return "mixed up" if names else "not known"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    own = ["colours", "others", "remembered"]
    parser.add_argument("sets", nargs="+", choices=[*_TYPES, "groceries", *own])
    parser.add_argument("--half", choices=("tuned", "held-out"), default="held-out")
    parser.add_argument("--step", type=int, default=1, help="take every Nth of the others")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    runs = dict(zip(own, (_colours(), _others(options.step), _remembered()), strict=True))
    for name in options.sets:
        tally: Counter[str] = Counter()
        for outcome, words in runs.get(name) or _described(name, options.half == "held-out"):
            tally[outcome] += 1
            if options.verbose:
                print(outcome, words, sep=" | ")
        print(f"{name}, {tally.total()} in all: {dict(tally)}")


if __name__ == "__main__":
    main()
