"""The papers' tables. Each run resumes, and is not made twice."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.caption.captioner import Captioner
from seesay_training import plots
from seesay_training.data.layouts import SPLITS, write_results
from seesay_training.dataset import Dataset
from seesay_training.editor.task import AtdNetTask
from seesay_training.evaluation import evaluate, judged
from seesay_training.run import Run
from seesay_training.scores import interval
from seesay_training.task import Example

# From a preset, changes to it and a name, to a run whose features are ready.
OpenRun = Callable[[str, Sequence[str], str], Run]
Table = dict[str, dict[str, Any]]

DEPTHS = (3, 5, 8, 10)
READINGS = ("none", "attention", "lstm", "bilstm")


class _Study:
    def __init__(self, open_run: OpenRun, split: str, out: Path) -> None:
        self._open, self._split, self._out = open_run, split, out
        self._ciders: dict[str, list[float]] = {}
        self.table: Table = {}

    def _record(
        self, name: str, scores: dict[str, Any], each: list[float], against: Sequence[str]
    ) -> None:
        self._ciders[name] = each
        for other in against:
            gains = np.subtract(each, self._ciders[other])  # paired by picture
            scores[f"CIDEr gain on {other}"] = [round(float(gains.mean()), 3), interval(gains)]
        self.table[name] = scores

    def _add(self, name: str, run: Run, *against: str) -> None:
        run.train()
        self._record(name, *evaluate(run, self._split), against)

    def _gru(
        self, layers: int, *changes: str, residual: bool = True, name: str = "", size: str = "small"
    ) -> Run:
        shape = [f"gru.layers={layers}", f"gru.residual={json.dumps(residual)}"]
        name = name or f"gru-{size}-{layers}-{'residual' if residual else 'plain'}".replace(
            "-small", ""
        )
        return self._open(f"gru-{size}", [*shape, *changes], name)

    def _atd_net(self, reading: str, *changes: str) -> Run:
        changes = (f"atd-net.reading={reading}", *changes)
        run = self._open("atd-net-small", changes, f"atd-net-{reading}")
        _write_raw_captions(run.dataset, run.dataset.work / run.preset.raw.results)
        return run

    def depth_paper(self) -> None:
        self.depth("paper")

    def depth(self, size: str = "small") -> None:
        for layers in DEPTHS:
            plain, shallow = f"{layers} plain", [f"{DEPTHS[0]} residual"] * (layers != DEPTHS[0])
            self._add(plain, self._gru(layers, residual=False, size=size))
            self._add(f"{layers} residual", self._gru(layers, size=size), plain, *shallow)
        plots.depth(self.table, DEPTHS, self._out / "depth.png")

    def resnet(self) -> None:
        self._add("seesay", self._gru(3))
        self._add("resnet-50", self._gru(3, "data.encoder=resnet-50", name="gru-resnet"), "seesay")

    def ablation(self) -> None:
        for index, reading in enumerate(READINGS):
            self._add(reading, run := self._atd_net(reading), *READINGS[:index])
        task = run.task
        assert isinstance(task, AtdNetTask)
        examples = [
            Example(self._split, row, 0) for row in range(len(run.dataset.rows(self._split)))
        ]
        raw = [" ".join(task.raw(each, 0)) for each in examples]
        self._record("raw", *judged(raw, list(map(task.references, examples))), READINGS[-1:])
        plots.text_attention(run, task, examples, self._out / "text-attention.png")

    def self_critical(self) -> None:
        on = "stages.self-critical.epochs=0.5"
        self._add("gru", self._gru(3))
        self._add("gru, self-critical", self._gru(3, on), "gru")
        self._add("atd-net", self._atd_net("bilstm"))
        self._add("atd-net, self-critical", self._atd_net("bilstm", on), "atd-net")


def _write_raw_captions(dataset: Dataset, path: Path) -> None:
    """The paper takes them from AoANet. Ours come from the captioner that ships."""
    if not path.exists():
        captioner = Captioner(SHIPPED / "captioner")
        captions = {
            row.id: " ".join(captioner.draft(vector).words)
            for split in SPLITS
            for row, vector in zip(
                dataset.rows(split), dataset.features(split).vectors, strict=True
            )
        }
        write_results(path, captions)


def run_study(name: str, open_run: OpenRun, split: str, out: Path) -> Table:
    out.mkdir(parents=True, exist_ok=True)
    study = _Study(open_run, split, out)
    getattr(study, name.replace("-", "_"))()
    return study.table
