"""Formulas read exactly: python -m benchmarks.formula_accuracy FOLDER [--record SOURCE]

Each line of the folder's labels.jsonl has a `file` and its `latex`. Exactly means that the
formula is spoken in the same words, which lets typefaces and spacing pass.
"""

import argparse
import json
import re
from pathlib import Path

from benchmarks.reliability import record
from seesay_engine.facts.mathml import mathml_of, tidied
from seesay_engine.facts.maths import PrintedFormula
from seesay_engine.facts.maths_speech import in_words
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.notation.blocks import notation_in
from seesay_engine.recognisers.notation.latex import AGREED, best_reading, sense_of
from seesay_engine.scene.scene import Scene

_UNPRINTED = re.compile(r"\\label\s*\{[^}]*\}|\\nonumber|^\\\[|\\\]$")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--record", metavar="SOURCE")
    given, models = parser.parse_args(), Models()
    every, agreed = [], []
    for row in map(json.loads, (given.folder / "labels.jsonl").read_text("utf-8").splitlines()):
        latex = tidied(" ".join(_UNPRINTED.sub("", row["latex"]).split()))
        true = "" if (tree := mathml_of(latex)) is None else in_words(tree)
        scene = Scene(models, load_picture(given.folder / row["file"]))
        facts = [fact for fact in look(scene, "read") if fact.plain_text()]
        said = " ".join(fact.plain_text().strip() for fact in facts)
        every.append(sense_of(said) == sense_of(true))
        if len(facts) == 1 and isinstance(facts[0], PrintedFormula):
            agreed += every[-1:] * scene.once(best_reading, notation_in(scene)[1][0])[1]
        if not every[-1]:
            print(f"{row['file']}\n  true: {true}\n  said: {said}", flush=True)
    print(f"Exactly right: {sum(every)} of {len(every)}")
    print(f"Of those read twice alike: {sum(agreed)} of {len(agreed)}")
    if given.record:
        record(AGREED, sum(agreed), len(agreed), measured_on=given.record, lets_pass="typefaces")


if __name__ == "__main__":
    main()
