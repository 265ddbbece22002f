"""What the editor does to a wrong noun on everyday objects, most of which COCO lacks."""

import random
from collections import Counter
from pathlib import Path

from seesay_engine.jobs.editing.edit import edit
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.caption.grammar import article
from seesay_engine.scene.scene import Scene
from seesay_training.data.objects import object_photos

_WRONG = "dog cat horse giraffe bus chair bed computer pizza cake".split()


def unfamiliar_report(models: Models, folder: Path, split: str) -> dict[str, object]:
    chance = random.Random(0)
    counts: Counter[str] = Counter()
    others = {}
    for path, label, name in object_photos(folder, split):
        photo = Scene(models, load_picture(path))
        true = edit(photo, f"A close up of {article(label)} {label}")
        counts["right captions changed"] += bool(true.changes)
        noun = chance.choice([word for word in _WRONG if not name.search(word)])
        result = edit(photo, f"A close up of a {noun}")
        if not result.changes:
            counts["left, with a doubt" if result.doubts else "left as it was"] += 1
        elif name.search(result.edited):
            counts["restored"] += 1
        else:
            others[label] = result.changes[-1].after
    return {**counts, "changed to another word": len(others), "other words": others}
