"""Builds the labelled set once, and reads it back."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

from seesay_engine.facts.picture import Kind
from seesay_engine.pictures.picture import Box
from seesay_training.dataset import Dataset
from seesay_training.kinds.samples import Material


@dataclass(frozen=True)
class Labelled:
    picture: Path
    kind: Kind
    source: str
    photos: list[Box]


def labelled_set(dataset: Dataset, *, testing: bool) -> list[Labelled]:
    from seesay_training.kinds import artwork, degraded, programs, web

    folder = dataset.work / "kinds" / ("test" if testing else "tuning")
    folder.mkdir(parents=True, exist_ok=True)
    rows = dataset.rows("test" if testing else "train")
    photos = [row.picture for row in rows]
    found = []
    for source in (
        web.web_samples,
        programs.qt_samples,
        programs.terminal_samples,
        artwork.page_samples,
        artwork.chart_samples,
        artwork.art_samples,
        degraded.degraded_samples,
    ):
        labels = folder / f"{source.__name__}.json"
        if not labels.exists():
            material = Material(
                testing, photos, [row.captions[0] for row in rows], random.Random(testing)
            )
            made = []
            for index, sample in enumerate(source(material)):
                name = f"{sample.source}-{index}.png"
                sample.image.save(folder / name, compress_level=1)
                made.append([name, sample.kind, sample.source, sample.photos])
            labels.write_text(json.dumps(made), "utf-8")
        found += [
            Labelled(folder / name, kind, origin, [Box(*box) for box in boxes])
            for name, kind, origin, boxes in json.loads(labels.read_bytes())
        ]
    return found
