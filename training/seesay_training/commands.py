"""What each command of seesay-train does."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any

from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models
from seesay_training.dataset import Dataset
from seesay_training.evaluation import evaluate
from seesay_training.preset import load_preset
from seesay_training.run import Run
from seesay_training.world import World, joined

Result = dict[str, Any] | None


def run_command(options: Namespace) -> Result:
    dataset = Dataset(options.data, options.work, wordnet=options.wordnet)
    if options.command == "report":
        return _report(dataset, options)
    if options.command == "kinds":
        from seesay_training.kinds.probe import fit_kind_probe

        fit_kind_probe(Models(), dataset, options.out / "kinds" / "probe.npz")
        return None
    if options.command == "likeness":
        from seesay_training.kinds.likeness import fit_likeness

        fit_likeness(Models(), dataset, options.out / "kinds" / "turns.npz")
        return None
    if options.command == "signs":
        from seesay_training.signs.probe import fit_sign_probe

        fit_sign_probe(Models(), dataset, options.out / "signs" / "probe.npz")
        return None
    with joined(options.precision) as world:
        if world.size > 1 and options.command != "train":
            raise SeesayError('Only "train" runs under torchrun. Run the other commands alone.')

        def open_run(name: str, changes: Sequence[str], run: str) -> Run:
            preset = load_preset(name, [*changes, *options.set], run)
            own = Dataset(options.data, options.work, preset.data, options.wordnet)
            own.prepare(world)
            return Run(own, preset, world)

        if options.command == "study":
            from seesay_training.studies import run_study

            return run_study(options.table, open_run, options.split, options.out)
        return _steps(options, world)


def _steps(options: Namespace, world: World) -> Result:
    preset = load_preset(options.preset, options.set, options.name)
    dataset = Dataset(options.data, options.work, preset.data, options.wordnet)
    if options.command in ("prepare", "all"):
        dataset.prepare(world)
    if options.command == "prepare":
        return None
    if options.command == "checks":
        from seesay_training.model_folder import fit_checks

        fit_checks(dataset, preset, options.out)
        return None
    run = Run(dataset, preset, world)
    if options.command in ("train", "all"):
        run.train()
    else:
        run.load()
    scores = evaluate(run, options.split)[0] if options.command in ("evaluate", "all") else None
    if options.command in ("export", "all"):
        from seesay_training.model_folder import export_run

        export_run(run, options.out)
    return scores


def _report(dataset: Dataset, options: Namespace) -> Result:
    from seesay_training.captioner import report
    from seesay_training.editor.noise_report import noise_report
    from seesay_training.editor.ocr_report import ocr_report
    from seesay_training.editor.unfamiliar_report import unfamiliar_report
    from seesay_training.kinds.report import kinds_report
    from seesay_training.signs.report import signs_report

    split, folder = options.split, options.models
    reports: dict[str, Callable[[], Result]] = {
        "captioner": lambda: report.captioner_report(dataset, split, folder),
        "described": lambda: report.described_report(dataset, split),
        "objects": lambda: report.objects_report(dataset.folders[0], split),
        "editor": lambda: noise_report(dataset, split, folder),
        "unfamiliar": lambda: unfamiliar_report(Models(), dataset.folders[0], split),
        "ocr": lambda: ocr_report(Models(), dataset, split, folder),
        "kinds": lambda: kinds_report(Models(), dataset, split, folder),
        "signs": lambda: signs_report(Models(), dataset.folders[0], split),
    }
    return reports[options.part]()
