"""Scores the kind probe and the finding of photographs on the labelled set."""

from collections import Counter
from pathlib import Path

from seesay_engine.facts.picture import Kind
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.boxes import area, common
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.kind import KindProbe
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene
from seesay_training.data.encoders import cache_pictures
from seesay_training.data.features import Features
from seesay_training.dataset import Dataset
from seesay_training.kinds.labelled import labelled_set


def _same(one: Box, other: Box) -> bool:
    shared = area(common(one, other))
    return shared > 0.5 * (area(one) + area(other) - shared)


def kinds_report(models: Models, dataset: Dataset, split: str, folder: Path) -> dict[str, object]:
    probe = KindProbe(folder / "kinds" / "probe.npz")
    samples = labelled_set(dataset, testing=split == "test")
    cache = dataset.work / "features" / ("kinds-test" if split == "test" else "kinds")

    def kinds(paths: list[Path], features: Features) -> list[Kind]:
        return [
            probe.decide(vector, load_picture(path))[0]
            for path, vector in zip(paths, features.vectors, strict=True)
        ]

    paths = [each.picture for each in samples]
    called = kinds(paths, cache_pictures(models, paths, cache))
    outcomes = Counter(
        f"{sample.source} as {kind}" for sample, kind in zip(samples, called, strict=True)
    )
    photos = kinds([row.picture for row in dataset.rows(split)], dataset.features(split))
    outcomes.update(f"{split} photographs as {kind}" for kind in photos)
    others = [kind for sample, kind in zip(samples, called, strict=True) if sample.kind != "photo"]
    placed = found = extra = 0
    for sample, kind in zip(samples, called, strict=True):
        if sample.source.startswith("browser"):
            boxes = (
                photos_inside(Scene(models, load_picture(sample.picture)))
                if kind != "photo"
                else ()
            )
            placed += len(sample.photos)
            found += sum(any(_same(true, box) for box in boxes) for true in sample.photos)
            extra += sum(not any(_same(true, box) for true in sample.photos) for box in boxes)
    return {
        "non-photographs called photographs": f"{others.count('photo')} of {len(others)}",
        "photographs found in browsers": f"{found} of {placed}",
        "other boxes given": extra,
        "outcomes": dict(sorted(outcomes.items())),
    }
