"""Word errors of captions that are drawn, degraded and read by our OCR, before and after repair."""

import io
import json
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_engine.recognisers.editor import mending
from seesay_engine.recognisers.editor.clauses import applied
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.scene.scene import Scene
from seesay_training.dataset import Dataset

_CAPTIONS = 250
_FONTS = (
    "DejaVuSans.ttf",
    "DejaVuSerif.ttf",
    "LiberationSans-Regular.ttf",
    "LiberationSerif-Italic.ttf",
)


def degraded(caption: str, chance: random.Random) -> Image.Image:
    """Small, soft, noisy and compressed, like a caption in a picture that was shared too often."""
    font = ImageFont.truetype(chance.choice(_FONTS), 32)
    image = Image.new("L", (round(font.getlength(caption)) + 80, 120), 235)
    ImageDraw.Draw(image).text((40, 40), caption, 50, font)
    image = image.filter(ImageFilter.GaussianBlur(chance.uniform(1.0, 1.8)))
    scale = chance.uniform(0.28, 0.38)
    pixels = np.asarray(image.resize((round(image.width * scale), round(image.height * scale))))
    noise = np.random.default_rng(chance.getrandbits(32)).normal(0, 9, pixels.shape)
    file = io.BytesIO()
    Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=35)
    return Image.open(file)


def word_errors(text: str, true: str) -> int:
    """The edit distance, in words."""
    row = list(range(len(words_of(true)) + 1))
    for word in words_of(text):
        before, row = row, [row[0] + 1]
        for at, wanted in enumerate(words_of(true)):
            row.append(min(row[-1] + 1, before[at + 1] + 1, before[at] + (word != wanted)))
    return row[-1]


def ocr_report(models: Models, dataset: Dataset, split: str, folder: Path) -> dict[str, object]:
    captions = [" ".join(row.captions[0].split()) for row in dataset.rows(split)[:_CAPTIONS]]
    cache = dataset.work / f"readings-{split}.json"
    if not cache.exists():
        chance = random.Random(split)
        pictures = (Picture.from_image(degraded(caption, chance)) for caption in captions)
        cache.write_text(
            json.dumps(
                [text_of(list(look(Scene(models, picture), "read"))) for picture in pictures]
            ),
            "utf-8",
        )
    editor, features = Editor(folder), dataset.features(split)

    def repaired(index: int, text: str) -> str:
        seen = (editor, features.vectors[index], features.regions[index].astype(np.float32))
        return applied(text, mending.repaired(*seen, text))

    # Where OCR gave nothing, there is nothing to repair.
    readings = {
        index: " ".join(text.split())
        for index, text in enumerate(json.loads(cache.read_bytes()))
        if text
    }
    return {
        "captions read": f"{len(readings)} of {len(captions)}",
        "words": sum(len(words_of(captions[index])) for index in readings),
        "errors as read": sum(
            word_errors(text, captions[index]) for index, text in readings.items()
        ),
        "errors after repair": sum(
            word_errors(repaired(index, text), captions[index]) for index, text in readings.items()
        ),
        "clean captions changed": sum(
            repaired(index, text) != text for index, text in enumerate(captions)
        ),
    }
