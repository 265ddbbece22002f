"""Scores the probe against OCR that looks at every photograph."""

from pathlib import Path

from engine.models import Models
from engine.pictures.files import load_picture
from engine.reading.glance import read_signs
from engine.reading.signs import may_hold_words
from training.data.objects import object_photos


def signs_report(models: Models, folder: Path, split: str) -> dict[str, object]:
    passed: dict[bool, list[bool]] = {True: [], False: []}
    for each in object_photos(folder, split):
        photo = load_picture(each.path)
        passed[bool(read_signs(models, photo).paragraphs)].append(may_hold_words(models, photo))
    return {
        f"sent to OCR, of those with {words}": f"{sum(each)} of {len(each)}"
        for words, each in zip(("legible words", "none"), passed.values(), strict=True)
    }
