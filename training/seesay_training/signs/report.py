"""Scores the probe against OCR that looks at every photograph."""

from pathlib import Path

from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words
from seesay_training.data.objects import object_photos


def signs_report(models: Models, folder: Path, split: str) -> dict[str, object]:
    passed: dict[bool, list[bool]] = {True: [], False: []}
    for each in object_photos(folder, split):
        scene = Scene(models, load_picture(each.path))
        # Not `read_signs`, which looks only where the probe points.
        sure = (line.text for line in scene.page.lines if line.confidence > 0.94)
        passed[any(len(set(text)) > 2 for text in sure)].append(may_hold_words(scene))
    return {
        f"sent to OCR, of those with {words}": f"{sum(each)} of {len(each)}"
        for words, each in zip(("legible words", "none"), passed.values(), strict=True)
    }
