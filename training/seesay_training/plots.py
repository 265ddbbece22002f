"""The pictures in the manual."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib.figure import Figure

from seesay_training.batches import inputs_and_targets
from seesay_training.editor.model import Seen
from seesay_training.editor.task import AtdNetTask
from seesay_training.run import Run
from seesay_training.task import Example


def _page(width: float = 5, **labels: Any) -> tuple[Figure, Any]:
    figure = Figure(figsize=(width, 4.5), layout="constrained")
    return figure, figure.add_subplot(**labels)


def calibration(points: Sequence[Sequence[float]], path: Path) -> None:
    figure, axes = _page(xlabel="Confidence", ylabel="Share of captions that are right")
    axes.plot([0.4, 1], [0.4, 1], "--", color="grey", label="Perfect")
    axes.plot(*zip(*points, strict=True), "o-", label="Seesay, by fifths")
    axes.legend()
    figure.savefig(path)


def depth(table: dict[str, dict[str, Any]], depths: Sequence[int], path: Path) -> None:
    figure, axes = _page(xlabel="GRU layers", ylabel="CIDEr, with 95% intervals", xticks=depths)
    for kind, style in (("residual", "o-"), ("plain", "s--")):
        rows = [table[f"{layers} {kind}"] for layers in depths]
        scores = np.array([row["CIDEr"] for row in rows])
        ends = np.array([row["CIDEr interval"] for row in rows]).T
        axes.errorbar(depths, scores, abs(ends - scores), fmt=style, capsize=4, label=kind)
    axes.legend()
    figure.savefig(path)


@torch.no_grad()
def text_attention(run: Run, task: AtdNetTask, examples: Sequence[Example], path: Path) -> None:
    """For the first example whose raw caption was given a wrong word."""
    noisy = (each for each in examples if task.raw(each, 0) != task.source(each))
    example = next(noisy, examples[0])
    raw, written = task.raw(example, 0), run.caption(example).split()
    inputs, _ = inputs_and_targets([run.dataset.vocabulary.encode(written)], task.world.device)
    _, on_text = task.model(Seen(*task.look([example], 0, imitating=False)), inputs)
    figure, axes = _page(6, xlabel="Raw caption", ylabel="Written caption")
    figure.colorbar(axes.imshow(on_text[0].cpu(), cmap="Blues", vmin=0), label="Text attention")
    axes.set_xticks(range(len(raw) + 1), [*raw, "(end)"], rotation=90)
    axes.set_yticks(range(len(written) + 1), [*written, "(end)"])
    figure.savefig(path)
