"""Exports a finished run as a folder of models, which `seesay models install` accepts."""

import shutil
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.editor.editor import Editor
from seesay_training.captioner.concept_bank import write_concept_bank
from seesay_training.captioner.confidence import fit_confidence
from seesay_training.captioner.export import export_captioner
from seesay_training.captioner.noun_probe import fit_noun_probe
from seesay_training.captioner.task import GruTask
from seesay_training.dataset import Dataset
from seesay_training.editor.export import export_editor
from seesay_training.editor.verdict import VARIANTS, dev_cases, fit_verdict
from seesay_training.editor.word_list import write_word_list
from seesay_training.preset import Gru, Preset
from seesay_training.run import Run


def export_run(run: Run, out: Path) -> None:
    dataset, task = run.dataset, run.task
    if isinstance(task, GruTask):
        export_captioner(task.model.cpu(), dataset.vocabulary, out / "captioner", dataset.encoder)
    else:
        export_editor(task.model.cpu(), dataset.vocabulary, out / "editor", dataset.encoder)
    # The checks work in the app's encoder's space, so only its models get them.
    if dataset.encoder == CHECKPOINT:
        fit_checks(dataset, run.preset, out)


def fit_checks(dataset: Dataset, preset: Preset, out: Path) -> None:
    """Fit all that goes around the preset's network, whose graphs are in `out` already."""
    part = "captioner" if isinstance(preset.model, Gru) else "editor"
    if not (out / part / "step.onnx").exists():
        raise SeesayError(f'{out} holds no {part}. Run "seesay-train export".')
    if part == "captioner":
        _add_captioner_checks(dataset, out / part)
    else:
        _add_editor_checks(dataset, out)


def _add_captioner_checks(dataset: Dataset, folder: Path) -> None:
    fit_noun_probe(dataset, folder / "nouns.npz")
    write_concept_bank(Models(), dataset, folder / "concepts.npz")
    fit_confidence(dataset, folder)


def _add_editor_checks(dataset: Dataset, out: Path) -> None:
    # The verdict is fitted to one captioner's opinions, so that captioner travels with it.
    if not (out / "captioner").exists():
        shutil.copytree(SHIPPED / "captioner", out / "captioner")
    write_word_list(dataset, out / "editor" / "words.npz")
    cases = dev_cases(dataset, Editor(out))
    for name, columns in VARIANTS.items():
        folder = out if name == "verdict" else dataset.work
        fit_verdict(cases, columns, folder / "editor" / f"{name}.npz")
