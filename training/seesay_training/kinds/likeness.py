"""Makes the probes that say what a picture looks like, more finely than its kind."""

import random
from pathlib import Path

import numpy as np

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import packed, save_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.concepts import SCALE
from seesay_engine.recognisers.likeness import TURNS, layout_of
from seesay_training.dataset import Dataset
from seesay_training.prompts import text_vectors

# Each contest's answers, with the prompts that stand for them. "" is none of the answers.
_CONTESTS = {
    "paper": {
        "receipt": "a receipt, a shop's till receipt, a photo of a paper receipt",
        "invoice": "an invoice, a utility bill",
        "letter": "a typed letter, a business letter",
        "envelope": "an addressed envelope, a photo of an envelope with a stamp",
        "form": "a filled in form, a scanned form with fields, an application form",
        "statement": "a bank statement",
        "prescription label": "a pharmacy prescription label, a pill bottle with a pharmacy label",
        "ticket": "a train ticket, a concert ticket, a boarding pass",
        "menu": "a restaurant menu, a photo of a menu with prices",
        "slide": "a presentation slide, a slide with bullet points",
        "table": "a table of figures, a table from a scientific paper, a table of rows and columns",
        "business card": "a business card",
        "page": "a page of a book, a page of text, a newspaper article, a scanned document",
        "": (
            "a photo, a photo of a person, a photo of an object, a food package, a product label, "
            "a nutrition facts label, a sign, a banknote, a bar code, a qr code, a digital "
            "display, a computer screen, a screenshot of a website, a screenshot of a phone app, "
            "a dialog box, a terminal window, a chart, a logo, a book cover, a blurry photo, a few "
            "words, a photo of a desk, a photo of food, a photo of a room, a spreadsheet program, "
            "a label on a package of meat, a price sticker on a package, a box of medicine"
        ),
    },
    "figure": {
        "statue": (
            "a statue, a bronze statue of a man, a stone statue of a woman, a sculpture of people, "
            "a marble bust, a monument with statues"
        ),
        "": (
            "a person, a man, a woman, a child, a group of people, a black and white photo of a "
            "man, an old photo of people, a person in a costume, a person next to a statue, an "
            "animal, a building, a clock tower, an object, a toy, a street, a park, a room, a "
            "vase, a fire hydrant"
        ),
    },
}
_PHOTOS = 160
_DECAY = 0.5


def fit_likeness(models: Models, dataset: Dataset, path: Path) -> None:
    rows = [
        (contest, answer, prompt)
        for contest, answers in _CONTESTS.items()
        for answer, prompts in answers.items()
        for prompt in prompts.split(", ")
    ]
    vectors = text_vectors(models, [prompt for *_, prompt in rows], dataset.work)
    turns, offsets = _fit_turns(_turned_photos(models, dataset))
    facts = {"rows": [row[:2] for row in rows], "scale": SCALE}
    save_weights(path, facts, turns=turns, turn_offsets=offsets, **packed(vectors))


def _turned_photos(models: Models, dataset: Dataset) -> Floats:
    """The layouts of some photographs, each at every turn."""
    images = (row.load().image for row in random.Random(0).sample(dataset.rows("train"), _PHOTOS))
    turned = (image.rotate(turn, expand=True) for image in images for turn in TURNS)
    return np.array(
        [layout_of(encode_picture(models, Picture.from_image(each))) for each in turned]
    )


def _fit_turns(layouts: Floats) -> tuple[Floats, Floats]:
    """Ridge regression, in the form that suits fewer pictures than features."""
    mean, spread = layouts.mean(0), layouts.std(0) * layouts.shape[1] ** 0.5
    seen = (layouts - mean) / spread
    wanted = np.tile(np.eye(len(TURNS)), (_PHOTOS, 1)) - 1 / len(TURNS)
    shares = np.linalg.solve(seen @ seen.T + _DECAY * np.eye(len(seen)), wanted)
    weights = (shares.T @ seen / spread).astype(np.float32)
    return weights, -weights @ mean
