"""Makes the probes that say what a picture looks like, more finely than its kind."""

import random
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.picture_tower import Floats, unit
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import load_weights, packed, save_weights
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.caption.concepts import SCALE
from seesay_training.prompts import text_vectors
from seesay_training.workshop import Workshop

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
            "words, a photo of a desk, a photo of food, a photo of a room, a spreadsheet program"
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
_DECAY = 0.01


def fit_likeness(models: Models, shop: Workshop, path: Path) -> None:
    rows = [
        (contest, answer, prompt)
        for contest, answers in _CONTESTS.items()
        for answer, prompts in answers.items()
        for prompt in prompts.split(", ")
    ]
    vectors = text_vectors(models, [prompt for *_, prompt in rows], shop.work)
    sideways, offset = _sideways(*_turned_photos(models, shop))
    facts = {"rows": [row[:2] for row in rows], "scale": SCALE, "sideways_offset": offset}
    save_weights(path, facts, sideways=sideways, **packed(vectors))


def _turned_photos(models: Models, shop: Workshop) -> tuple[Floats, Floats]:
    """The vectors of some photographs, upright and on their sides."""
    cache = shop.work / "features" / "turned.npz"
    if not cache.exists():
        turns = (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270)
        images = [row.load().image for row in random.Random(0).sample(shop.rows("train"), _PHOTOS)]
        turned = [image.transpose(turns[number % 2]) for number, image in enumerate(images)]
        seen = [encode_picture(models, Picture.from_image(each)) for each in images + turned]
        save_weights(cache, {}, vectors=np.array([each.vector for each in seen]))
    upright, turned_vectors = np.split(load_weights(cache)[1]["vectors"], 2)
    return upright, turned_vectors


def _sideways(upright: Floats, turned: Floats) -> tuple[Floats, float]:
    # Scaled so that the decay means the same as for features of unit variance.
    spread = float(upright.std(0).mean()) * upright.shape[1] ** 0.5 / 4
    vectors = torch.from_numpy(unit(np.concatenate([upright, turned]))) / spread
    labels = torch.tensor([0.0] * len(upright) + [1.0] * len(turned))
    weights = torch.zeros(vectors.shape[1], requires_grad=True)
    offset = torch.zeros((), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights, offset], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = vectors @ weights + offset
        errors = torch.nn.functional.binary_cross_entropy_with_logits(
            logits, labels, reduction="sum"
        )
        total = errors + _DECAY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weights.detach().numpy() / spread, offset.item()
