"""Fits the kind probe: it starts from text prompts, and the labelled set may move it a little."""

from pathlib import Path

import numpy as np
import torch

from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_engine.recognisers.caption.concepts import SCALE
from seesay_training.data.encoders import cache_pictures
from seesay_training.dataset import Dataset
from seesay_training.kinds.labelled import labelled_set
from seesay_training.prompts import text_vectors

# The prompts stand for what the labelled set lacks, such as maps, desktops and receipts.
_PROMPTS = {
    "photo": (
        "a photo, a photograph of a person, a photo of an animal, a product photo on a white "
        "background, a close-up photo of an object, a blurry phone photo, a photo of a landscape, "
        "a photo of a computer on a desk, a photo of a sign, a photo of a food package, a photo "
        "meme"
    ),
    "screenshot": (
        "a screenshot, a screenshot of a website, a screenshot of a desktop with icons, a "
        "screenshot of a phone app, a screenshot of a chat, a screenshot of a spreadsheet, a "
        "screenshot of source code, a terminal window, a dialog box, a login form, a screenshot of"
        " an email inbox"
    ),
    "document": (
        "a page of text, a scanned document, a presentation slide, a receipt, a handwritten "
        "letter, a table of figures, sheet music, plain text, a mathematical formula"
    ),
    "chart": (
        "a bar chart, a line graph, a pie chart, a flowchart, a diagram, a map, an infographic, a "
        "heatmap plot"
    ),
    "drawing": (
        "a drawing, a cartoon, clip art, a pencil sketch, a vector illustration, a comic strip, "
        "pixel art, an abstract pattern, a colour gradient, random noise, a qr code, a "
        "checkerboard test pattern"
    ),
    "logo": (
        "a logo, an app icon, a black and white icon, a company wordmark, a web button, an emoji"
    ),
}
_STAY_NEAR_PROMPTS = 0.02


def fit_kind_probe(models: Models, dataset: Dataset, path: Path) -> None:
    kinds = list(_PROMPTS)
    prompts = [(text, kinds.index(kind)) for kind in kinds for text in _PROMPTS[kind].split(", ")]
    start = torch.from_numpy(text_vectors(models, [text for text, _ in prompts], dataset.work))
    owners = torch.tensor([owner for _, owner in prompts])
    samples = labelled_set(dataset, testing=False)
    photos = dataset.features("train").vectors
    vectors = torch.from_numpy(
        np.concatenate(
            [
                cache_pictures(
                    models, [each.picture for each in samples], dataset.work / "features" / "kinds"
                ).vectors,
                photos,
            ]
        )
    )
    labels = torch.tensor([kinds.index(each.kind) for each in samples] + [0] * len(photos))
    counts = torch.tensor([1.0] * len(samples) + [0.15] * len(photos))
    shift = torch.zeros(len(kinds), vectors.shape[1], requires_grad=True)
    offsets = torch.zeros(len(kinds), requires_grad=True)
    optimiser = torch.optim.LBFGS([shift, offsets], max_iter=150, line_search_fn="strong_wolfe")
    base = SCALE * vectors @ start.T
    prompted = torch.stack([base[:, owners == kind].logsumexp(1) for kind in range(len(kinds))], 1)

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = prompted + vectors @ shift.T + offsets
        errors = torch.nn.functional.cross_entropy(logits, labels, reduction="none")
        total = errors @ counts + _STAY_NEAR_PROMPTS * shift.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    save_weights(
        path,
        {"kinds": kinds},
        weights=(SCALE * start + shift[owners]).detach().numpy(),
        offsets=offsets[owners].detach().numpy(),
        owners=owners.numpy(),
    )
