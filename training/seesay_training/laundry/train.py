"""Draws care labels, and trains the detector or the classifier on them. One core needs minutes.

python -m seesay_training.laundry.train classifier --photos FOLDER --fonts FOLDER --work FOLDER
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_engine.models.laundry import MARKS, SIDE, SYMBOLS
from seesay_engine.models.weights import SHIPPED
from seesay_training.export import export_small_network
from seesay_training.laundry.labels import Labels
from seesay_training.loop import fit_small_network

# Pictures drawn, steps, and the size of a batch.
_PLANS = {"detector": (25_000, 3_000, 32), "classifier": (110_000, 4_000, 128)}


def _layer(before: int, after: int, stride: int = 1, reach: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(before, after, 3, stride, reach, reach, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _first(after: int) -> nn.Sequential:
    conv = nn.Conv2d(1, after, 4, 2, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _nearby(planes: Tensor) -> Tensor:
    coarse = functional.avg_pool2d(functional.avg_pool2d(planes, 8), 3, 1, 1, False, False)
    return functional.interpolate(coarse, scale_factor=8.0, mode="bilinear")


def _contrast(pixels: Tensor) -> Tensor:
    """(B, H, W) bytes to (B, 1, H, W), alike for faded print and fresh."""
    light = pixels[:, None].float() / 255
    detail = light - _nearby(light)
    return detail / (_nearby(detail.abs()) + 0.01)


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_first(16), _layer(16, 32, 2))
        self.coarse = nn.Sequential(_layer(32, 48, 2), _layer(48, 48), _layer(48, 32, reach=2))
        self.maps = nn.Sequential(_layer(32, 16), nn.Conv2d(16, 2, 1))

    def forward(self, pixels: Tensor) -> Tensor:  # (B, H, W), in multiples of 16
        fine = self.fine(_contrast(pixels))
        maps: Tensor = self.maps(fine + functional.interpolate(self.coarse(fine), scale_factor=2.0))
        return maps  # (B, 2, H / 4, W / 4): the logit of a middle, and the log size


class Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            *(_first(32), _layer(32, 48, 2), _layer(48, 48)),
            *(_layer(48, 96, 2), _layer(96, 96), _layer(96, 128, 2)),
        )
        self.names = nn.Conv2d(128, len(SYMBOLS) + len(MARKS), 3)

    def forward(self, pixels: Tensor) -> Tensor:  # (B, 48, 48)
        logits = self.names(self.look(_contrast(pixels))).flatten(1).float()
        parts = logits.split([len(SYMBOLS), len(MARKS)], 1)
        return torch.cat([part.log_softmax(1) for part in parts], 1)  # (B, symbols + marks)


def _detector_loss(maps: Tensor, truth: Tensor) -> Tensor:
    near = truth[:, 0].float()
    found = functional.binary_cross_entropy_with_logits(maps[:, 0], near, 1 + 2 * near)
    return torch.add(20 * found, (near * (maps[:, 1] - truth[:, 1]).abs()).sum() / (near.sum() + 1))


def _classifier_loss(logs: Tensor, truth: Tensor) -> Tensor:
    symbols, marks = logs.split([len(SYMBOLS), len(MARKS)], 1)
    marked = functional.nll_loss(marks, truth[:, 1], reduction="none") * (truth[:, 0] > 0)
    return functional.cross_entropy(symbols, truth[:, 0], label_smoothing=0.01) + marked.mean() / 2


def train(options: argparse.Namespace) -> None:
    part, detecting = options.part, options.part == "detector"
    drawn, steps, batch = _PLANS[part]
    photos, fonts = options.photos.rglob("*.jpg"), options.fonts.rglob("*.[ot]tf")
    labels = Labels(sorted(photos), sorted(fonts), seed=0)
    samples = [labels.scene() if detecting else labels.cut_out() for _ in range(drawn)]
    pixels, truth = (torch.from_numpy(np.stack(each)) for each in zip(*samples, strict=True))
    torch.manual_seed(0)
    network, loss = (Detector(), _detector_loss) if detecting else (Classifier(), _classifier_loss)

    def batch_loss() -> Tensor:
        chosen = torch.randint(len(pixels), (batch,))
        seen, true = pixels[chosen].float(), truth[chosen]
        # Each picture is used several times, and should never look the same.
        if detecting:
            turns = random.randrange(4)
            seen, true = seen.rot90(turns, (1, 2)), true.rot90(turns, (2, 3))
        else:
            seen = seen.roll((random.randint(-1, 1), random.randint(-1, 1)), (1, 2))
        seen = 255 * (seen / 255) ** random.uniform(0.6, 1.6)
        return loss(network(seen + torch.randn_like(seen[:1]) * random.uniform(0, 3)).float(), true)

    fit_small_network(network, batch_loss, steps, options.work / f"{part}.pt")
    export_small_network(
        network,
        {"pixels": torch.zeros(1, SIDE, SIDE, dtype=torch.uint8)},
        {1: "height", 2: "width"} if detecting else {0: "count"},
        SHIPPED / "laundry" / f"{part}.onnx",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=_PLANS)
    for name in ("photos", "fonts", "work"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    train(parser.parse_args())
