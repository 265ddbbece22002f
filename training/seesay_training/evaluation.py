"""Scores a finished run on one split."""

from collections.abc import Sequence
from typing import Any

from seesay_engine.recognisers.caption.grammar import dangles, repeats
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_training.data.layouts import read_results, write_results
from seesay_training.run import Run
from seesay_training.scores import caption_scores, wrong_object_rates
from seesay_training.task import Example


def evaluate(run: Run, split: str) -> tuple[dict[str, Any], list[float]]:
    """Its captions are left in the run's folder, as a COCO results file."""
    rows = run.dataset.rows(split)
    examples = [Example(split, row, 0) for row in range(len(rows))]
    stage = list(run.preset.stages)[-1]
    path = run.folder / f"{stage}-{split}.json"
    keys = [row.id for row in rows]
    fresh = path.exists() and path.stat().st_mtime > (run.folder / f"{stage}.pt").stat().st_mtime
    if fresh and list(known := read_results(path)) == keys:
        captions = list(known.values())
    else:
        captions = list(map(run.caption, examples))
        write_results(path, dict(zip(keys, captions, strict=True)))
    return judged(captions, list(map(run.task.references, examples)))


def judged(
    captions: Sequence[str], references: Sequence[Sequence[str]], *, quick: bool = False
) -> tuple[dict[str, Any], list[float]]:
    scores, each = caption_scores(captions, references, quick=quick)
    sentences = [words_of(caption) for caption in captions if caption]
    return scores | {
        "wrong objects": round(wrong_object_rates(captions, references)[0], 4),
        "without a caption": len(captions) - len(sentences),
        "dangling or repeating": sum(dangles(words) or repeats(words) for words in sentences),
    }, each
