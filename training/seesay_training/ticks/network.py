"""Fits the network on drawn marks, cut out just as the engine cuts them from a page."""

import random
import tempfile
from pathlib import Path

import numpy as np
import torch
from torch import nn

from seesay_engine.pictures.picture import Box
from seesay_engine.reading.structure.ticks.marks import CLASSES, SIDE, outlines, view
from seesay_training.export import export_small_network
from seesay_training.loop import fit_small_network
from seesay_training.ticks.drawn import sample

_PICTURES = 20_000
_STEPS = 4_000
_BATCH = 128


def _shared(one: Box, other: Box) -> float:
    """The area that two boxes share, over the area of the larger."""
    across = max(0, min(one.right, other.right) - max(one.left, other.left))
    down = max(0, min(one.bottom, other.bottom) - max(one.top, other.top))
    return across * down / max(box.width * box.height for box in (one, other))


def examples(count: int, seed: int) -> tuple[torch.Tensor, torch.Tensor]:
    chance = random.Random(seed)
    views, kinds = [], []
    for _ in range(count):
        kind = chance.choice([0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 4])
        grey, mark = sample(kind, chance)
        boxes = outlines(grey, 0, 3 * mark.height)
        for box in chance.sample(boxes, min(len(boxes), 6)):
            shared = _shared(box, mark) if kind else 0
            if shared > 0.45 or not shared:
                views.append(view(grey, box))
                kinds.append(kind if shared else 0)
    return torch.from_numpy(np.stack(views))[:, None], torch.tensor(kinds)


def _network() -> nn.Sequential:
    def halving(before: int, after: int, kernel: int) -> list[nn.Module]:
        return [nn.Conv2d(before, after, kernel, 2, kernel // 2), nn.BatchNorm2d(after), nn.ReLU()]

    return nn.Sequential(
        *halving(1, 16, 5),  # 12 x 12
        *halving(16, 24, 3),  # 6 x 6
        *halving(24, 32, 3),  # 3 x 3
        nn.Flatten(),
        nn.Linear(32 * 9, 64),
        nn.ReLU(),
        nn.Linear(64, len(CLASSES)),
    )


def fit_tick_network(path: Path) -> dict[str, float]:
    torch.manual_seed(0)
    views, kinds = examples(_PICTURES, seed=0)
    network = _network()

    def batch_loss() -> torch.Tensor:
        batch = torch.randint(len(views), (_BATCH,))
        return nn.functional.cross_entropy(network(views[batch]), kinds[batch])

    with tempfile.TemporaryDirectory() as scratch:
        fit_small_network(network, batch_loss, _STEPS, Path(scratch, "ticks.pt"))
    fitted = nn.Sequential(network, nn.Softmax(1)).eval()
    export_small_network(fitted, {"views": torch.zeros(1, 1, SIDE, SIDE)}, {0: "count"}, path)
    views, kinds = examples(_PICTURES // 12, seed=1)
    with torch.no_grad():
        chances, said = fitted(views).max(1)
    spoken = (chances > 0.9) & (said > 0)
    return {
        "found": float(spoken[kinds > 0].float().mean()),
        "right": float((said == kinds)[spoken].float().mean()),
    }
