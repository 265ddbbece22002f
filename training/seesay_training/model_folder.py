"""Exports a finished run as a folder of models, which `seesay models install` accepts."""

import shutil
from pathlib import Path

from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.editor.editor import Editor
from seesay_training.captioner.concept_bank import write_concept_bank
from seesay_training.captioner.confidence import fit_confidence
from seesay_training.captioner.course import GruCourse
from seesay_training.captioner.export import export_captioner
from seesay_training.captioner.noun_probe import fit_noun_probe
from seesay_training.editor.export import export_editor
from seesay_training.editor.verdict import VARIANTS, dev_cases, fit_verdict
from seesay_training.editor.word_list import write_word_list
from seesay_training.run import Run
from seesay_training.workshop import Workshop


def export_run(run: Run, out: Path) -> None:
    """The checks around a model work in the app's encoder's space, so only its models get them."""
    shop, course = run.shop, run.course
    if isinstance(course, GruCourse):
        export_captioner(course.model.cpu(), shop.vocabulary, out / "captioner", shop.encoder)
        if shop.encoder == CHECKPOINT:
            _add_captioner_checks(shop, out / "captioner")
    else:
        export_editor(course.model.cpu(), shop.vocabulary, out / "editor", shop.encoder)
        if shop.encoder == CHECKPOINT:
            _add_editor_checks(shop, out)


def _add_captioner_checks(shop: Workshop, folder: Path) -> None:
    fit_noun_probe(shop, folder / "nouns.npz")
    write_concept_bank(Models(), shop, folder / "concepts.npz")
    fit_confidence(shop, folder)


def _add_editor_checks(shop: Workshop, out: Path) -> None:
    # The verdict is fitted to one captioner's opinions, so that captioner travels with it.
    if not (out / "captioner").exists():
        shutil.copytree(SHIPPED / "captioner", out / "captioner")
    write_word_list(Models(), shop, out / "editor" / "words.npz")
    cases = dev_cases(shop, Editor(out))
    for name, columns in VARIANTS.items():
        folder = out if name == "verdict" else shop.work
        fit_verdict(cases, columns, folder / "editor" / f"{name}.npz")
