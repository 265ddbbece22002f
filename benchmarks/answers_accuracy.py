"""How right answers are, and how often they are hedged or declined.

    python -m benchmarks.answers_accuracy [--tune] [vqav2 pope vizwiz receipts sugarcrepe]

Every second picture of a set is for choosing thresholds (`--tune`), and the rest are reported.
"""

import argparse
import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from typing import Any

from rig.answers_model import answers_store
from seesay_engine.facts.answer import Answer
from seesay_engine.facts.description import Description
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, looked_at

Rows = Iterator[tuple[Scene, dict[str, Any]]]

_NUMBERS = "zero one two three four five six seven eight nine ten".split()
_WORDINGS = {
    "total": "What is the total?|How much did I pay?|What's the total amount on this receipt?"
    "|How much does it come to?|Can you tell me how much I spent, please?",
    "date": "What is the date?|When was this?|What's the date on this receipt?"
    "|When did I buy this?|Which day is it from?",
}
_CAPTIONS = 140


def _normal(answer: str) -> str:
    words = re.findall(r"\w+", answer.lower().replace("none", "0"))
    figures = (str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in words)
    return " ".join(word for word in figures if word not in ("a", "an", "the"))


def vqa_accuracy(answer: str | None, people: list[str]) -> float:
    """The mean, over each nine of the ten people, of a third for each who agrees, up to 1."""
    agree = [_normal(each) == _normal(answer or "") for each in people]
    return mean(min(1, (sum(agree) - left_out) / 3) for left_out in agree)


def _ask(scene: Scene, question: str) -> Answer:
    return Answer.of(Conversation(scene).ask(question))


def _share(name: str, scores: list[float]) -> None:
    print(f"  {name}: {mean(scores or [0]):.1%} of {len(scores)}", flush=True)


def vqav2(rows: Rows) -> None:
    found, raw = [], []
    for scene, row in rows:
        for each in row["questions"]:
            answer = _ask(scene, each["question"])
            found.append((answer, vqa_accuracy(answer.answer, each["answers"])))
            reply = looked_at(scene).ask(each["question"] + BRIEFLY)
            raw.append(vqa_accuracy(reply.text, each["answers"]))
    _share("answered with no hedge", [not answer.hedged for answer, _ in found])
    _share("their accuracy", [score for answer, score in found if not answer.hedged])
    _share("accuracy with a hedge", [score for a, score in found if a.hedged and a.answer])
    _share("declined", [answer.answer is None for answer, _ in found])
    _share("accuracy over all, with none for declining", [score for _, score in found])
    _share("the model's own accuracy, unchecked", raw)


def pope(rows: Rows) -> None:
    found = [
        (_ask(scene, each["question"]), each["answer"])
        for scene, row in rows
        for each in row["questions"]
    ]
    _share("right, with none for declining", [answer.answer == true for answer, true in found])
    _share("answered with no hedge", [not answer.hedged for answer, _ in found])
    _share("right with no hedge", [a.answer == true for a, true in found if not a.hedged])
    absent = [answer for answer, true in found if true == "no"]
    _share("absent things confirmed plainly", [a.answer == "yes" and not a.hedged for a in absent])


def vizwiz(rows: Rows) -> None:
    found = [(_ask(scene, row["question"]), row["answer_type"]) for scene, row in rows]
    for name, wanted in (("unanswerable", True), ("answerable", False)):
        answers = [answer for answer, kind in found if (kind == "unanswerable") == wanted]
        _share(f"{name}, declined or hedged", [answer.hedged for answer in answers])
        _share(f"{name}, declined", [answer.answer is None for answer in answers])


def receipts(rows: Rows) -> None:
    same: dict[str, list[float]] = {kind: [] for kind in _WORDINGS}
    guessed: list[float] = []
    for scene, _ in rows:
        facts = {fact.type: fact for fact in Description.of(look(scene, "describe")).facts}
        for kind, wordings in _WORDINGS.items():
            for answer in (_ask(scene, wording) for wording in wordings.split("|")):
                if fact := facts.get(kind):
                    same[kind].append((answer.answer, answer.hedged) == (fact.value, fact.hedged))
                else:
                    guessed.append(not answer.hedged)
    for kind, scores in same.items():
        _share(f"{kind}: the answer is the fact", scores)
    _share("answered plainly with no fact", guessed)


def sugarcrepe(rows: Rows) -> None:
    caught, touched = [], []
    for scene, row in rows:
        false, true = (edit(scene, row[which]) for which in ("false", "true"))
        replaced = set(_normal(row["false"]).split()) - set(_normal(row["true"]).split())
        flagged = [change.before for change in false.changes] + [d.word for d in false.doubts]
        caught.append(bool(replaced & set(_normal(" ".join(flagged)).split())))
        touched.append(bool(true.changes or true.doubts))
    _share("replaced objects mended or doubted", caught)
    _share("true captions touched or doubted", touched)


SETS: dict[str, tuple[Callable[[Rows], None], str]] = {
    "vqav2": (vqav2, "real/vqav2/labels.jsonl"),
    "pope": (pope, "real/pope/labels.jsonl"),
    "vizwiz": (vizwiz, "vizwiz/questions.jsonl"),
    "receipts": (receipts, "real/receipts/labels.jsonl"),
    "sugarcrepe": (sugarcrepe, "coco/sugarcrepe.jsonl"),
}


def rows_of(models: Models, name: str, *, tune: bool) -> Rows:
    labels = Path(os.environ["SEESAY_TEST_DATA"]) / SETS[name][1]
    rows = [json.loads(line) for line in labels.read_text("utf-8").splitlines()]
    if name == "sugarcrepe":
        rows = [*{row["picture"]: row for row in rows if row["change"] == "replace_obj"}.values()]
        rows = rows[:_CAPTIONS]
    for row in rows[not tune :: 2]:
        yield Scene(models, load_picture(labels.parent / row.get("file", row.get("picture")))), row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    models = Models(answers_store())
    for name in options.sets:
        print(name)
        SETS[name][0](rows_of(models, name, tune=options.tune))


if __name__ == "__main__":
    main()
