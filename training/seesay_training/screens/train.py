"""Trains the networks for screens, and writes them as shipped.

python -m seesay_training.screens.train WORK OUT controls popups icons
"""

import json
import random
import sys
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import default_collate

from seesay_training.export import export_small_network
from seesay_training.loop import fit_small_network
from seesay_training.screens.composing import KINDS, Composer
from seesay_training.screens.networks import Mapper, Namer

_PLANS = {"controls": (4000, 10), "popups": (2000, 12), "icons": (2000, 96)}  # steps, batch
_FAR = 12  # cells; an edge further off than this is left to the cells nearer to it


def _network(task: str, names: int) -> nn.Module:
    if task == "controls":
        return Mapper((16, 32, 64, 80, 96), len(KINDS) + 7)
    return Mapper((16, 16, 32, 48, 64, 64), 3) if task == "popups" else Namer(names)


def _controls_loss(maps: Tensor, wanted: Tensor) -> Tensor:
    kinds, row, state, edges = maps.split((len(KINDS) + 1, 1, 1, 4), 1)
    kind, weight, in_row, on, distances = wanted.float().split((1, 1, 1, 1, 4), 1)
    wrong = functional.cross_entropy(kinds, kind[:, 0].long(), reduction="none")[:, None]
    # Ground that passes for a control is rare, and would drown among the easy ground.
    hard = 1 + 2 * (kind == 0) * (1 - torch.exp(-wrong.detach()))
    stated, near = weight * (on >= 0), weight * (kind > 0) * (distances < _FAR)
    states = functional.binary_cross_entropy_with_logits(state, on.clamp(min=0), reduction="none")
    misses = functional.smooth_l1_loss(edges, distances, reduction="none", beta=0.2)
    loss: Tensor = (
        8 * (wrong * weight * hard).mean()
        + 4 * functional.binary_cross_entropy_with_logits(row, in_row)
        + 1.5 * (states * stated).sum() / (stated.sum() + 1)
        + 0.5 * (misses * near).sum() / (near.sum() + 1)
    )
    return loss


def _class_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.cross_entropy(logits, wanted.long(), label_smoothing=0.01)


def train(composer: Composer, task: str, work: Path, out: Path) -> None:
    torch.manual_seed(0)
    network, (steps, batch) = _network(task, len(composer.names)), _PLANS[task]
    draw = {"controls": composer.controls, "popups": composer.popups}.get(task, composer.icon)
    loss = _controls_loss if task == "controls" else _class_loss

    def batch_loss() -> Tensor:
        pixels, wanted = default_collate([draw() for _ in range(batch)])
        return loss(network(pixels.permute(0, 3, 1, 2).float()).float(), wanted)

    fit_small_network(network, batch_loss, steps, work / f"{task}.pt")
    side, free = (32, {0: "icons"}) if task == "icons" else (128, {2: "height", 3: "width"})
    facts = {"names": json.dumps(composer.names)} if task == "icons" else {}
    example = {"pixels": torch.zeros(1, 3, side, side)}
    export_small_network(network, example, free, out / f"{task}.onnx", facts)


if __name__ == "__main__":
    cv2.setNumThreads(0)
    random.seed(0)
    _work, _out = map(Path, sys.argv[1:3])
    _composer = Composer(_work)
    for _task in sys.argv[3:]:
        train(_composer, _task, _work, _out)
