"""The labelled questions that the benchmarks of answers share."""

import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from benchmarks.answers_accuracy import vqa_accuracy
from seesay_engine.jobs.pages import read_file
from seesay_engine.jobs.questions.printout import Pages
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

_PARTS = 4


@dataclass(frozen=True)
class Asked:
    path: Path
    source: str
    question: str
    is_right: Callable[[str], bool]
    answerable: bool = True
    pages: tuple[int, ...] = ()  # any of which has the answer


def _rows(labels: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, labels.read_text("utf-8").splitlines()))


def _matches(pattern: str | None, text: str) -> bool:
    return bool(pattern and re.search(pattern, text, re.IGNORECASE))


def _agreed(people: list[str], text: str) -> bool:
    return vqa_accuracy(text, people) > 0.5


def labelled(labels: Path) -> Iterator[Asked]:
    """Lines of `file`, `question`, a pattern as `answer` (null if there is none) and any `page`."""
    for row in _rows(labels):
        source, right = row.get("repository", row["file"]), partial(_matches, row["answer"])
        pages = tuple(row.get("page") or ())
        yield Asked(
            labels.parent / row["file"], source, row["question"], right, bool(row["answer"]), pages
        )


def for_fitting() -> Iterator[Asked]:
    """The daily questions, and the halves of public sets that are for tuning."""
    data = Path(os.environ["SEESAY_TEST_DATA"])
    yield from labelled(data / "daily" / "labels.jsonl")
    for name in ("vqav2", "pope", "charts"):
        for number, row in enumerate(_rows(data / "real" / name / "labels.jsonl")[::2]):
            # Their pictures have many makers, and no other set has such questions to learn from.
            source = f"{name}, part {number % _PARTS}"
            for each in row["questions"]:
                right = partial(_agreed, each.get("answers") or [str(each["answer"])] * 10)
                yield Asked(data / "real" / name / row["file"], source, each["question"], right)
    for row in _rows(data / "vizwiz" / "questions.jsonl")[::2]:
        right = partial(_agreed, row["answers"])
        yield Asked(data / "vizwiz" / row["picture"], "vizwiz", row["question"], right)


def with_scenes(models: Models, questions: list[Asked]) -> Iterator[tuple[Asked, Scene, Pages]]:
    for path, own in groupby(questions, lambda asked: asked.path):
        scene = Scene(models, load_picture(path))
        yield from ((asked, scene, partial(read_file, models, path)) for asked in own)
        scene.forget()
