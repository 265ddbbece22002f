"""From features to a finished folder of models, one part at a time. Each part can resume."""

from collections.abc import Callable
from pathlib import Path

from engine.editing.editor import Editor
from engine.models import Models
from training.captioner import train as captioner
from training.captioner.concept_bank import write_concept_bank
from training.captioner.confidence import fit_confidence
from training.captioner.export import export_captioner
from training.captioner.noun_probe import fit_noun_probe
from training.captioner.report import captioner_report, described_report, objects_report
from training.editor import train as editor
from training.editor.export import export_editor
from training.editor.noise_test import noise_report
from training.editor.ocr_test import ocr_report
from training.editor.swaps import build_entries
from training.editor.verdict import VARIANTS, dev_cases, fit_verdict
from training.editor.word_list import write_word_list
from training.kinds.probe import fit_kind_probe
from training.kinds.report import kinds_report
from training.prepare import cache_pictures
from training.workshop import Workshop


def prepare(shop: Workshop) -> None:
    models = Models()
    for split in ("dev", "train", "test"):
        pictures = [row.picture for row in shop.rows(split) if row.picture]
        cache_pictures(models, pictures, shop.work / "features" / split)


def make_captioner(shop: Workshop, recipe: captioner.Recipe, wordnet: Path, out: Path) -> None:
    run = captioner.CaptionerRun(shop, recipe, shop.work / "captioner")
    run.cross_entropy()
    export_captioner(run.model, shop.vocabulary, out / "editor" / "judge")
    run.self_critical()
    export_captioner(run.model, shop.vocabulary, out / "captioner")
    export_captioner(run.model, shop.vocabulary, shop.work / "float-captioner", quantised=False)
    fit_noun_probe(shop, wordnet, out / "captioner" / "nouns.npz")
    write_concept_bank(Models(), shop, out / "captioner" / "concepts.npz")
    fit_confidence(shop, out / "captioner")


def make_editor(
    shop: Workshop, recipe: editor.Recipe, gru: captioner.Recipe, wordnet: Path, out: Path
) -> None:
    teacher = captioner.CaptionerRun(shop, gru, shop.work / "captioner")
    teacher.cross_entropy()  # which only loads the checkpoints, if the captioner has been made
    entries = build_entries(shop, wordnet)
    run = editor.EditorRun(shop, recipe, teacher.model, entries)
    run.train(shop.work / "editor")
    export_editor(run.model, out / "editor")
    write_word_list(Models(), shop, entries, wordnet, out / "editor" / "words.npz")
    cases = dev_cases(shop, Editor(out))
    for name, columns in VARIANTS.items():
        fit_verdict(
            cases, columns, (out if name == "verdict" else shop.work) / "editor" / f"{name}.npz"
        )


def make_kinds(shop: Workshop, out: Path) -> None:
    fit_kind_probe(Models(), shop, out / "kinds" / "probe.npz")


def evaluate(part: str, shop: Workshop, split: str, folder: Path) -> dict[str, object]:
    reports: dict[str, Callable[[], dict[str, object]]] = {
        "captioner": lambda: captioner_report(shop, split, folder),
        "described": lambda: described_report(shop, split),
        "objects": lambda: objects_report(shop.data.parent / "objects", split),
        "editor": lambda: noise_report(shop, split, folder),
        "ocr": lambda: ocr_report(Models(), shop, split, folder),
        "kinds": lambda: kinds_report(Models(), shop, split, folder),
    }
    return reports[part]()
