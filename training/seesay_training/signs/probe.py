"""Fits a linear probe for words on the encoder's patch tokens."""

import random
from pathlib import Path

import numpy as np
import torch

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.encoder.picture_tower import PATCHES
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import Arrays, load_weights, save_weights
from seesay_engine.pictures.picture import Picture
from seesay_training.dataset import Dataset
from seesay_training.prompts import text_vectors
from seesay_training.signs.scenes import PERHAPS, SIDE, WORDS, marked, varied

_WORDY = "a photo with written words, signs and labels"
_PHOTOS = 1600
_SHARE = 0.1  # of a patch, for it to count as having words
_EPOCHS, _BATCH, _RATE = 6, 8, 2e-3


def fit_sign_probe(models: Models, dataset: Dataset, path: Path) -> None:
    examples = _examples(models, dataset)
    tokens, shares = (torch.from_numpy(examples[name]) for name in ("tokens", "shares"))
    wordy = shares[:, 0] > _SHARE
    known = wordy | (shares.sum(1) == 0)
    torch.manual_seed(0)
    probe = torch.nn.Linear(tokens.shape[-1], 1)
    batches = [part for _ in range(_EPOCHS) for part in torch.randperm(len(tokens)).split(_BATCH)]
    optimiser = torch.optim.AdamW(probe.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=len(batches))
    for batch in batches:
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(
            probe(tokens[batch].float())[..., 0], wordy[batch].float(), known[batch].float()
        ).backward()
        optimiser.step()
        schedule.step()
    weights, offset = (part.detach().numpy()[0] for part in probe.parameters())
    save_weights(path, {}, weights=weights, offset=offset)


def _examples(models: Models, dataset: Dataset) -> Arrays:
    """Tokens, and for each the share of its patch that is words, or may be."""
    cache = dataset.work / "features" / "signs.npz"
    if cache.exists():
        return load_weights(cache)[1]
    chance, rows = random.Random(0), dataset.rows("train")
    # Few photographs have legible words, so half are those that seem likeliest to.
    fit = dataset.features("train").vectors @ text_vectors(models, [_WORDY], dataset.work)[0]
    ranked = [rows[index] for index in np.argsort(-fit)]
    half = min(_PHOTOS, len(rows)) // 2
    chosen = ranked[:half] + chance.sample(ranked[half:], half)
    scenes = [marked(models, row.load().image) for row in chosen]
    words = [word for row in chosen for word in row.sentences[0]]
    tokens, shares = [], []
    for scene in [*scenes, *(each for each in scenes if WORDS in np.asarray(each)[..., 3])]:
        picture, marks = varied([scene, *chance.sample(scenes, 3)], words, chance)
        tokens.append(encode_picture(models, Picture.from_image(picture)).tokens.astype(np.float16))
        cells = np.asarray(marks).reshape(PATCHES, SIDE // PATCHES, PATCHES, -1)
        shares.append([(cells == mark).mean(axis=(1, 3)).ravel() for mark in (WORDS, PERHAPS)])
    examples = {"tokens": np.array(tokens), "shares": np.array(shares)}
    save_weights(cache, {}, **examples)
    return examples
