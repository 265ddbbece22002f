"""How often a remembered thing is known again, and a stranger is left unnamed.

python -m benchmarks.remembered_accuracy

It learns twenty groceries from one photograph each, and is shown their other photographs, and
those of groceries that it does not know.
"""

import json
import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from seesay_engine.jobs.remembering import remember
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.hand import remembered
from seesay_engine.scene.scene import Scene


def _remembered() -> Iterator[str]:
    """Each photograph of a grocery takes its turn as the one that is learnt."""
    photos = defaultdict(list)
    folder, models = Path(os.environ["SEESAY_TEST_DATA"], "real", "groceries"), Models()
    for label in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()):
        photos[label["name"]].append(Scene(models, load_picture(folder / label["file"])))
    known = sorted(photos, key=lambda name: -len(photos[name]))[:20]
    for turn in range(len(photos[known[0]])):
        learnt = {name: photos[name][turn % len(photos[name])] for name in known}
        with tempfile.TemporaryDirectory() as os.environ["SEESAY_HOME"]:
            for name, scene in learnt.items():
                remember(name, [scene])
            for name, scenes in photos.items():
                if turn < len(scenes):
                    for scene in (each for each in scenes if each is not learnt.get(name)):
                        names = next((fact.names for fact in remembered.recognise(scene)), ())
                        yield _known_as(names, name, name in known)


def _known_as(names: tuple[str, ...], name: str, known: bool) -> str:
    if not known:
        return "stranger, named" if names else "stranger, left"
    if name in names:
        return "known" if len(names) == 1 else "known as one of two"
    return "mixed up" if names else "not known"


if __name__ == "__main__":
    print(dict(Counter(_remembered())))
