"""Scores the probe against OCR that looks at every photograph."""

from pathlib import Path

from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.text.glance import read_signs
from seesay_engine.recognisers.text.signs import may_hold_words
from seesay_engine.scene.scene import Scene
from seesay_training.data.objects import object_photos


def signs_report(models: Models, folder: Path, split: str) -> dict[str, object]:
    passed: dict[bool, list[bool]] = {True: [], False: []}
    for each in object_photos(folder, split):
        photo = load_picture(each.path)
        passed[bool(read_signs(Scene(models, photo)).paragraphs)].append(
            may_hold_words(Scene(models, photo))
        )
    return {
        f"sent to OCR, of those with {words}": f"{sum(each)} of {len(each)}"
        for words, each in zip(("legible words", "none"), passed.values(), strict=True)
    }
