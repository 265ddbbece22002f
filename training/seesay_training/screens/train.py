"""Trains the networks, each for so many seconds of one core, from where its checkpoint left off.

python -m seesay_training.screens.train WORK controls=480 popups=150 icons=60
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

from seesay_training.screens.composing import KINDS, Composer, Pixels
from seesay_training.screens.networks import Mapper, Namer

_BATCHES = {"controls": 10, "popups": 12, "icons": 96}
_FAR = 12  # cells; an edge further off than this is left to the cells nearer to it


def network(task: str, names: int) -> nn.Module:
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


class _Endless(IterableDataset[tuple[Pixels, Pixels]]):
    def __init__(self, make: Callable[[], tuple[Pixels, Pixels]]) -> None:
        self._make = make

    def __iter__(self) -> Iterator[tuple[Pixels, Pixels]]:
        while True:
            yield self._make()


def train(composer: Composer, task: str, seconds: float, checkpoint: Path) -> None:
    model = network(task, len(composer.names))
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))
    model = model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    # Muon needs far fewer pictures than Adam, but takes only matrices.
    filters = [each for each in model.parameters() if each.shape[2:] == (3, 3)][1:]
    matrices = [each.data.permute(0, 2, 3, 1).view(len(each), -1) for each in filters]
    rest = [each for each in model.parameters() if all(each is not one for one in filters)]
    muon = torch.optim.Muon(
        matrices, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"
    )
    adam = torch.optim.AdamW(rest, weight_decay=0, betas=(0.9, 0.98), fused=True)
    make = {"controls": composer.controls, "popups": composer.popups}.get(task, composer.icon)
    loss_of, began = _controls_loss if task == "controls" else _class_loss, time.process_time()
    losses = []
    for step, (pixels, wanted) in enumerate(DataLoader(_Endless(make), _BATCHES[task])):
        if (done := (time.process_time() - began) / seconds) >= 1:
            break
        rate = min(done / 0.02, 1, (1 - done) / 0.7)
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = 6e-3 * rate, 8e-3 * rate
        with torch.autocast("cpu", torch.bfloat16):
            found = model(pixels.permute(0, 3, 1, 2).float())
        loss = loss_of(found.float(), wanted)
        model.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 2)
        for matrix, each in zip(matrices, filters, strict=True):
            matrix.grad = each.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        muon.step()
        adam.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"{task}: step {step}, {done:.0%}, loss {fmean(losses[-100:]):.3f}", flush=True)
    torch.save(model.state_dict(), checkpoint)


if __name__ == "__main__":
    cv2.setNumThreads(0)
    _work = Path(sys.argv[1])
    _composer = Composer(_work)
    for _task, _seconds in (each.split("=") for each in sys.argv[2:]):
        train(_composer, _task, float(_seconds), _work / f"{_task}.pt")
