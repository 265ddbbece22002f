"""The training loop that every model shares. A killed run resumes exactly."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from engine.captioning.vocabulary import END, START
from engine.encoding.package import CHECKPOINT
from engine.errors import SeesayError

FORMAT = 1
IGNORED = -100
_SAVE_EVERY = 100


@dataclass(frozen=True)
class Stage:
    name: str
    steps: int
    learning_rate: float
    weight_decay: float = 0.1

    def rate_at(self, step: int) -> float:
        """A short warm-up, then a straight line down to nothing."""
        warm = (step + 1) / math.ceil(self.steps * 0.05)
        return self.learning_rate * min(warm, 1 - step / self.steps)


def fit(model: nn.Module, stage: Stage, loss_at: Callable[[int], Tensor], folder: Path) -> None:
    """Train through `stage`, starting from its checkpoint in `folder` if there is one."""
    matrices = [weight for weight in model.parameters() if weight.ndim > 1]
    others = [weight for weight in model.parameters() if weight.ndim <= 1]
    optimiser = torch.optim.AdamW(
        [{"params": matrices}, {"params": others, "weight_decay": 0.0}],
        betas=(0.9, 0.98),
        weight_decay=stage.weight_decay,
        fused=True,
    )
    path = folder / f"{stage.name}.pt"
    folder.mkdir(parents=True, exist_ok=True)
    first = 0
    if path.exists():
        saved = torch.load(path, weights_only=True)
        if (saved["format"], saved["encoder"], saved["steps"]) != (FORMAT, CHECKPOINT, stage.steps):
            raise SeesayError(
                f"{path} is from a run with other settings. Delete it to start again."
            )
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        first = saved["step"]
    model.train()
    losses = []
    started = time.monotonic()
    for step in range(first, stage.steps):
        # Seeding each step, rather than the run, is what makes resuming exact.
        torch.manual_seed(step)
        for group in optimiser.param_groups:
            group["lr"] = stage.rate_at(step)
        optimiser.zero_grad()
        loss = loss_at(step)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if (done := step + 1) % _SAVE_EVERY == 0 or done == stage.steps:
            state = {"format": FORMAT, "encoder": CHECKPOINT, "steps": stage.steps, "step": done}
            draft = path.with_suffix(".new")
            torch.save(
                state | {"model": model.state_dict(), "optimiser": optimiser.state_dict()}, draft
            )
            draft.replace(path)
            left = (time.monotonic() - started) / (done - first) * (stage.steps - done) / 60
            mean = sum(losses) / len(losses)
            print(
                f"{stage.name}: step {done} of {stage.steps}, loss {mean:.3f}, "
                f"{left:.0f} minutes left",
                file=sys.stderr,
                flush=True,
            )
            losses.clear()
    model.eval()


def batches(
    lengths: Sequence[int], size: int, epochs: float, *, exact: bool = False
) -> list[list[int]]:
    """Shuffled batches of examples of like length, or of one length if `exact`."""
    generator = torch.Generator().manual_seed(0)
    order = [
        index
        for _ in range(math.ceil(epochs))
        for index in torch.randperm(len(lengths), generator=generator).tolist()
    ][: round(epochs * len(lengths))]
    pool_size = len(lengths) if exact else size * 16
    plan = []
    for start in range(0, len(order), pool_size):
        pool = sorted(order[start : start + pool_size], key=lengths.__getitem__)
        runs = [list(run) for _, run in groupby(pool, lengths.__getitem__)] if exact else [pool]
        cut = [run[at : at + size] for run in runs for at in range(0, len(run), size)]
        plan += [cut[index] for index in torch.randperm(len(cut), generator=generator)]
    return plan


def padded(sentences: Sequence[Sequence[int]], filler: int) -> Tensor:
    rows = [torch.tensor(ids, dtype=torch.long) for ids in sentences]
    return pad_sequence(rows, batch_first=True, padding_value=filler)


def inputs_and_targets(sentences: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
    return (
        padded([[START, *ids] for ids in sentences], END),
        padded([[*ids, END] for ids in sentences], IGNORED),
    )
