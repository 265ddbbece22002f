"""The training loop that every model shares. A killed run resumes exactly."""

import json
import math
import random
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.utils.tensorboard import SummaryWriter

from seesay_engine.errors import SeesayError
from seesay_training.preset import Stage
from seesay_training.world import World, cpu_precision

FORMAT = 1
_SAVE_EVERY = 100
_SAVE_SECONDS = 20.0  # on a GPU, saving takes longer than those steps


@dataclass(frozen=True)
class Schedule:
    """One stage of training, and the checkpoint that it keeps."""

    path: Path
    stage: Stage
    steps: int
    loss_at: Callable[[int], Tensor]
    settings: dict[str, Any] = field(default_factory=dict)  # all else that the result depends on
    seed: int = 0

    def rate_at(self, step: int) -> float:
        done = step / self.steps
        if self.stage.schedule == "steps":
            return self.stage.learning_rate * 0.8 ** math.floor(done * self.stage.epochs / 3)
        return self.stage.learning_rate * min((step + 1) / math.ceil(self.steps * 0.05), 1 - done)


class _Step(nn.Module):
    """DistributedDataParallel must see the whole of a step as one call."""

    def __init__(self, model: nn.Module, schedule: Schedule) -> None:
        super().__init__()
        self.model = model
        self._schedule = schedule

    def forward(self, step: int) -> Tensor:
        return self._schedule.loss_at(step)


def _matrix(filters: Tensor) -> Tensor:
    """A view, provided that the channels are stored last."""
    return filters.permute(0, 2, 3, 1).flatten(1) if filters.ndim == 4 else filters


def _muon(filters: list[nn.Parameter], decay: float) -> torch.optim.Optimizer:
    """It needs about half of AdamW's steps, but takes only matrices."""
    for each in (each for each in filters if each.ndim == 4):
        each.data = each.data.contiguous(memory_format=torch.channels_last)
    matrices = [_matrix(each.detach()) for each in filters]
    muon = torch.optim.Muon(
        matrices, weight_decay=decay, momentum=0.9, adjust_lr_fn="match_rms_adamw"
    )

    def lend_gradients(*_: object) -> None:
        for matrix, each in zip(matrices, filters, strict=True):
            matrix.grad = None if each.grad is None else _matrix(each.grad)

    muon.register_step_pre_hook(lend_gradients)
    return muon


def _optimisers(model: nn.Module, stage: Stage) -> dict[str, torch.optim.Optimizer]:
    weights, decay = list(model.parameters()), stage.weight_decay
    inner = []
    if stage.optimiser == "muon":
        recurrent = (part for part in model.modules() if hasattr(part, "hidden_size"))
        inner = [each for each in weights if each.ndim == 4][1:-1]
        inner += [each for part in recurrent for each in part.parameters() if each.ndim == 2]
    rest = [each for each in weights if all(each is not other for other in inner)]
    groups: list[dict[str, Any]] = [
        {"params": [weight for weight in rest if weight.ndim > 1]},
        {"params": [weight for weight in rest if weight.ndim <= 1], "weight_decay": 0},
    ]
    if stage.optimiser == "sgd":
        return {"optimiser": torch.optim.SGD(groups, momentum=0.9, weight_decay=decay)}
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    return {"optimiser": adam} | ({"muon": _muon(inner, decay)} if inner else {})


def load_checkpoint(path: Path, settings: dict[str, Any] | None = None) -> dict[str, Any]:
    saved: dict[str, Any] = torch.load(path, "cpu", weights_only=True)
    if saved["format"] > FORMAT:
        raise SeesayError(f"{path} is from a newer Seesay. Update Seesay to use it.")
    stored = json.loads(saved["settings"])
    if other := [key for key, value in (settings or {}).items() if not _same(value, stored[key])]:
        raise SeesayError(
            f"{path} is from a run with other settings ({', '.join(other)}). "
            "Give this run another --name, or delete that folder."
        )
    return saved


def _same(value: Any, stored: Any) -> bool:
    """A setting that is newer than the checkpoint had its default value in that run."""
    if is_dataclass(value):
        defaults = {each.name: each.default for each in fields(value)}
        return bool(vars(value) == defaults | stored)
    if isinstance(value, dict):
        return value.keys() == stored.keys() and all(_same(value[k], stored[k]) for k in value)
    return bool(value == stored)


def fit(model: nn.Module, schedule: Schedule, world: World) -> None:
    """Train through `schedule`, starting from its checkpoint if there is one."""
    optimisers = _optimisers(model, schedule.stage)
    scaler = torch.GradScaler(
        torch.device(world.device).type, enabled=world.precision == torch.half
    )
    parts: dict[str, Any] = {"model": model, "scaler": scaler, **optimisers}
    settings = schedule.settings | {"stage": schedule.stage, "steps": schedule.steps}
    first = 0
    if schedule.path.exists():
        saved = load_checkpoint(schedule.path, settings)
        first = saved["step"]
        for name, part in parts.items():
            if saved[name]:
                part.load_state_dict(saved[name])
    learner: nn.Module = _Step(model.train(), schedule)
    if world.size > 1:
        learner = DistributedDataParallel(learner)
    losses = []
    started = saved_at = time.monotonic()
    for step in range(first, schedule.steps):
        # Seeding each step, rather than the run, is what makes resuming exact.
        seed = (schedule.seed * 10**7 + step) * world.size + world.rank
        torch.manual_seed(seed)
        random.seed(seed)
        for optimiser in optimisers.values():
            for group in optimiser.param_groups:
                group["lr"] = schedule.rate_at(step)
        model.zero_grad()
        with world.autocast():
            loss = learner(step)
        scaler.scale(loss).backward()
        scaler.unscale_(optimisers["optimiser"])
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for optimiser in optimisers.values():
            scaler.step(optimiser)
        scaler.update()
        losses.append(loss.detach())
        done, due = step + 1, time.monotonic() - saved_at >= _SAVE_SECONDS
        if world.leads and ((due and done % _SAVE_EVERY == 0) or done == schedule.steps):
            state = {name: part.state_dict() for name, part in parts.items()}
            facts = {
                "format": FORMAT,
                "settings": json.dumps(settings, default=asdict),
                "step": done,
            }
            left = (time.monotonic() - started) / (done - first) * (schedule.steps - done)
            _save(schedule, state | facts, torch.stack(losses).tolist(), left)
            losses.clear()
            saved_at = time.monotonic()
    model.eval()


def fit_small_network(
    network: nn.Module,
    batch_loss: Callable[[], Tensor],
    steps: int,
    checkpoint: Path,
    learning_rate: float = 6e-3,
) -> None:
    """Train a convolutional network on the CPU. Seed torch before making the network.

    `batch_loss` draws a batch with `random` or `torch`, both of which are seeded at each step.
    """
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    stage = Stage(learning_rate, optimiser="muon", weight_decay=0.05)
    schedule = Schedule(checkpoint, stage, steps, lambda _step: batch_loss())
    fit(network, schedule, World(precision=cpu_precision()))


def _save(
    schedule: Schedule, state: dict[str, Any], losses: list[float], seconds_left: float
) -> None:
    name, done = schedule.path.stem, state["step"]
    with SummaryWriter(str(schedule.path.parent / "logs")) as log:
        for step, loss in enumerate(losses, done - len(losses)):
            log.add_scalar(f"{name}/loss", loss, step)
            log.add_scalar(f"{name}/rate", schedule.rate_at(step), step)
    draft = schedule.path.with_suffix(".new")
    torch.save(state, draft)
    draft.replace(schedule.path)
    progress = f"step {done} of {schedule.steps}, loss {sum(losses) / len(losses):.3f}"
    print(f"{name}: {progress}, {seconds_left / 60:.0f} minutes left", file=sys.stderr, flush=True)
