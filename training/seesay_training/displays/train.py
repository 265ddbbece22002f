"""Draws displays, and trains the finder or the reader on them. One core needs minutes.

python -m seesay_training.displays.train reader --photos FOLDER --fonts FOLDER --work FOLDER
"""

import argparse
import pickle
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_engine.models.weights import SHIPPED
from seesay_training.displays import samples
from seesay_training.displays.devices import Materials
from seesay_training.displays.networks import Finder, Reader
from seesay_training.export import export_small_network
from seesay_training.loop import fit_small_network

_PLANS = {"finder": (20_000, 6_500, 24), "reader": (18_000, 4_000, 40)}  # drawn, steps, batch


def _drawn(options: argparse.Namespace) -> list[tuple[Tensor, Tensor]]:
    """Pictures and their truths, in one stack for each width."""
    kept = options.work / f"{options.part}.pickle"
    if not kept.exists():
        photos, fonts = options.photos.rglob("*.jpg"), options.fonts.rglob("*.[ot]tf")
        materials = Materials(sorted(photos), sorted(fonts), seed=0)
        draw = samples.scene if options.part == "finder" else samples.row
        kept.write_bytes(pickle.dumps([draw(materials) for _ in range(_PLANS[options.part][0])]))
    widths: dict[int, list[Any]] = defaultdict(list)
    for sample in pickle.loads(kept.read_bytes()):
        widths[sample[0].shape[1]].append(sample)
    stacks = ([*map(np.stack, zip(*each, strict=True))] for each in widths.values())
    return [(torch.from_numpy(pixels), torch.from_numpy(truth)) for pixels, truth in stacks]


def _varied(pixels: Tensor) -> Tensor:
    """Each picture is used about eight times, and should never look the same."""
    light = pixels[..., random.sample(range(3), 3)].float()
    light[::4] = 255 - light[::4]
    light[1::5] = 128 + (light[1::5] - 128) * random.uniform(0.25, 1)
    return light + torch.randn(*light.shape[:3], 1) * 2 * torch.rand(len(light), 1, 1, 1) ** 2


def _finder_loss(network: nn.Module, pixels: Tensor, truth: Tensor) -> Tensor:
    truth = truth.float()
    for axis in (1, 2):
        if random.random() < 0.35:
            pixels, truth = pixels.flip(axis), truth.flip(axis + 1)
            truth[:, 3] *= -1
    maps, core, shape = network(pixels).float(), truth[:, 0], truth[:, 1:]
    # A small row counts for more than its few cells.
    weight = core * torch.exp(-shape[:, 0])
    found = functional.binary_cross_entropy_with_logits(maps[:, 0], core, 1 + weight / 2)
    misfit = ((maps[:, 1:] - shape).abs().sum(1) * weight).sum() / (weight.sum() + 1)
    return torch.add(8 * found, misfit)


def _reader_loss(network: nn.Module, pixels: Tensor, signs: Tensor) -> Tensor:
    height, width = pixels.shape[1:3]
    size = (height, width + 16 * random.choice((-(width > 112), 0, 0, 1)))
    stretched = functional.interpolate(pixels.permute(0, 3, 1, 2), size, mode="bilinear")
    moved = stretched.permute(0, 2, 3, 1).roll(
        (random.randint(-1, 1), random.randint(0, 3)), (1, 2)
    )
    logs = network(moved).transpose(0, 1)
    steps, lengths = torch.full((len(signs),), len(logs)), (signs > 0).sum(1)
    return functional.ctc_loss(logs, signs, steps, lengths, 0, "sum", True) / len(signs)


def train(options: argparse.Namespace) -> None:
    part, finding, stacks = options.part, options.part == "finder", _drawn(options)
    _, steps, batch = _PLANS[part]
    torch.manual_seed(0)
    network, loss = (Finder(), _finder_loss) if finding else (Reader(), _reader_loss)

    def batch_loss() -> Tensor:
        pixels, truth = random.choices(stacks, [len(each) for each, _ in stacks])[0]
        chosen = torch.randint(len(pixels), (batch,))
        return loss(network, _varied(pixels[chosen]), truth[chosen])

    fit_small_network(network, batch_loss, steps, options.work / f"{part}.pt")
    export_small_network(
        network,
        {"pixels": torch.zeros(1, 32, 96, 3, dtype=torch.uint8)},
        {1: "height", 2: "width"} if finding else {2: "width"},
        SHIPPED / "displays" / f"{part}.onnx",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=_PLANS)
    for name in ("photos", "fonts", "work"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    train(parser.parse_args())
