import json
import shutil

import pytest
from PIL import Image, ImageOps

from seesay_training.dataset import Dataset
from seesay_training.world import World

CAPTIONS = {
    "cat": ["A brown cat is sitting on the bed.", "A cat with green eyes on a bed."],
    "coffee": ["A cup of coffee on a red plate.", "A cup and a spoon on the table."],
    "rocket": ["A white rocket standing near a tower.", "A tall rocket in the blue sky."],
    "astronaut": ["A woman is standing near a flag.", "A person holding a black helmet in a room."],
}


@pytest.fixture(scope="session")
def tiny(tmp_path_factory, samples, models):
    """Four photographs, seen four ways, with their features ready."""
    folder = tmp_path_factory.mktemp("tiny")
    views = {
        "train": [ImageOps.mirror, lambda image: image.rotate(4)],
        "dev": [lambda image: ImageOps.crop(image, 9)],
        "test": [lambda image: image.rotate(-4)],
    }
    results = []
    for split, changes in views.items():
        lines = []
        for change in changes:
            for name, captions in CAPTIONS.items():
                number = len(results)
                change(Image.open(samples / f"{name}.jpg")).save(folder / f"{number}.jpg")
                lines.append({"id": number, "picture": f"{number}.jpg", "captions": captions * 2})
                results.append({"image_id": number, "caption": captions[1]})
        (folder / f"{split}.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (folder / "captions-only.jsonl").write_text(json.dumps({"captions": ["A dog on a bed."] * 2}))
    (folder / "raw-captions.json").write_text(json.dumps(results))
    Dataset([folder], folder / "work").prepare(World())
    return folder


@pytest.fixture
def work(tiny, tmp_path):
    """A work folder that has the features of `tiny`, and no runs."""
    return shutil.copytree(tiny / "work", tmp_path / "work")
