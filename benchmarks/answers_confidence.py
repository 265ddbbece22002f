"""Fits the chance that an answer from the second look is right, and measures its bands.

    python -m benchmarks.answers_confidence SIGNALS [MORE_LABELS ...] [--write]

The model's signals are kept in the file SIGNALS, so only new questions are asked. Each figure comes
from weights that were fitted without that question's source. `--write` ships the weights from all
sources, and enters the figures in the table of hedges.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.answers_sets import Asked, for_fitting, labelled, with_scenes
from benchmarks.reliability import STRICT, USUAL, record
from rig.answers_model import answers_store
from seesay_engine.jobs.questions.built_in import (
    LEAST_CHANCE,
    LEAST_PLAIN,
    LEAST_WITHOUT_TILES,
    STRICT_CLAIM,
    claim_of,
)
from seesay_engine.jobs.questions.confidence import FILE, Signals
from seesay_engine.jobs.questions.guesses import Guesser
from seesay_engine.jobs.questions.question import Question
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.loaded import Models

Row = dict[str, Any]
Floats = NDArray[np.float64]

_PENALTY = 1.0  # on the square of each weight


def _is_guessed(asked: Asked) -> bool:
    question = Question(asked.question)
    facts = question.is_open or question.asks_for_some_text or question.refusal
    return not (facts or set(question.topics) & {"care", "directions", "colour"})


def _collected(saved: Path, questions: list[Asked]) -> list[Row]:
    saved.touch()
    rows = list(map(json.loads, saved.read_bytes().splitlines()))
    done = {(row["file"], row["question"]) for row in rows}
    new = [each for each in questions if (each.path.name, each.question) not in done]
    for asked, scene, pages in with_scenes(Models(answers_store()), new):
        guesser = Guesser(scene, pages, Question(asked.question), Stop())
        looks = list(guesser.looks())
        quick = len(looks)
        if all(guess.chance < LEAST_WITHOUT_TILES for guess in looks[-1]):
            looks.append(guesser.look_closer())
        row: Row = {"file": asked.path.name, "source": asked.source, "question": asked.question}
        row["quick"] = quick
        row["looks"] = [
            [[x.text, asked.is_right(x.text), list(map(float, x.signals))] for x in guesses]
            for guesses in looks
        ]
        with saved.open("a", encoding="utf-8") as file:
            print(json.dumps(row), file=file)
        rows.append(row)
    return rows


def _fitted(rows: list[Row]) -> Floats:
    """Logistic regression by Newton's method. Each question weighs the same."""
    own = [[guess for guesses in row["looks"] for guess in guesses] for row in rows]
    inputs = np.array([[1, *signals] for guesses in own for _, _, signals in guesses])
    right = np.array([right for guesses in own for _, right, _ in guesses], float)
    share = np.array([1 / len(guesses) for guesses in own for _ in guesses])
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (share * (chances - right)) + _PENALTY * weights
        curve = inputs.T * (share * chances * (1 - chances)) @ inputs
        weights -= np.linalg.solve(curve + _PENALTY * np.eye(len(weights)), slope)
    return weights


def _answered(row: Row, weights: Floats) -> tuple[float, bool, str]:
    """The chance of the guess that is given, whether it is right, and its kind of claim."""
    best = nothing = (0.0, False, "no answer")
    for number, guesses in enumerate(row["looks"]):
        if best[0] >= (
            LEAST_PLAIN.get(best[2], 1) if number < row["quick"] else LEAST_WITHOUT_TILES
        ):
            break
        best = nothing
        for text, right, signals in guesses:
            chance = float(1 / (1 + np.exp(-weights @ [1, *signals])))
            if chance > best[0]:
                best = (chance, right, claim_of(text, printed=bool(Signals(*signals).printed)))
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("signals", type=Path)
    parser.add_argument("labels", nargs="*", type=Path)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    questions = [*(each for path in options.labels for each in labelled(path)), *for_fitting()]
    rows = _collected(options.signals, list(filter(_is_guessed, questions)))
    sources = sorted({row["source"] for row in rows})
    bands: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for source in sources:
        weights = _fitted([row for row in rows if row["source"] != source])
        for chance, right, claim in (_answered(x, weights) for x in rows if x["source"] == source):
            band = "plain" if chance >= LEAST_PLAIN.get(claim, 1) else "hedged"
            bands[claim, band if chance >= LEAST_CHANCE else "left out"].append(right)
    for (claim, band), rights in sorted(bands.items()):
        print(f"{claim}, {band}: {sum(rights)} right of {len(rights)}")
        if options.write and band == "plain":
            where = f"{len(rows)} questions from {len(sources)} sources, leaving out each in turn"
            bar = STRICT if claim == STRICT_CLAIM else USUAL
            record(
                claim, sum(rights), len(rights), measured_on=where, lets_pass="extra words", bar=bar
            )
    named = dict(zip(("offset", *Signals._fields), _fitted(rows).round(3).tolist(), strict=True))
    print(named)
    if options.write:
        FILE.write_text(json.dumps({"weights": named}, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
