"""Scores the kind probe and the finding of photographs on the labelled set."""

from collections import Counter
from pathlib import Path

from engine.describing.kinds import KindProbe
from engine.describing.photos_inside import find_photos, overlap
from engine.models import Models
from engine.pictures.files import load_picture
from engine.pictures.picture import Box
from training.data.encoders import cache_pictures
from training.kinds.labelled import labelled_set
from training.workshop import Workshop


def _same(one: Box, other: Box) -> bool:
    shared = overlap(one, other)
    return shared > 0.5 * (one.width * one.height + other.width * other.height - shared)


def kinds_report(models: Models, shop: Workshop, split: str, folder: Path) -> dict[str, object]:
    probe = KindProbe(folder / "kinds" / "probe.npz")
    samples = labelled_set(shop, testing=split == "test")
    cache = shop.work / "features" / ("kinds-test" if split == "test" else "kinds")
    called = [
        probe.decide(vector)[0]
        for vector in cache_pictures(models, [each.picture for each in samples], cache).vectors
    ]
    outcomes = Counter(
        f"{sample.source} as {kind}" for sample, kind in zip(samples, called, strict=True)
    )
    outcomes.update(
        f"{split} photographs as {probe.decide(vector)[0]}"
        for vector in shop.features(split).vectors
    )
    others = [kind for sample, kind in zip(samples, called, strict=True) if sample.kind != "photo"]
    placed = found = extra = 0
    for sample, kind in zip(samples, called, strict=True):
        if sample.source.startswith("browser"):
            boxes = find_photos(models, load_picture(sample.picture)) if kind != "photo" else ()
            placed += len(sample.photos)
            found += sum(any(_same(true, box) for box in boxes) for true in sample.photos)
            extra += sum(not any(_same(true, box) for true in sample.photos) for box in boxes)
    return {
        "non-photographs called photographs": f"{others.count('photo')} of {len(others)}",
        "photographs found in browsers": f"{found} of {placed}",
        "other boxes given": extra,
        "outcomes": dict(sorted(outcomes.items())),
    }
