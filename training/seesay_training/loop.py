"""The training loop that every model shares. A killed run resumes exactly."""

import json
import math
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
from seesay_training.team import Team

FORMAT = 1
_SAVE_EVERY = 100


@dataclass(frozen=True)
class Lesson:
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


class _Learner(nn.Module):
    """DistributedDataParallel must see the whole of a step as one call."""

    def __init__(self, model: nn.Module, lesson: Lesson) -> None:
        super().__init__()
        self.model = model
        self._lesson = lesson

    def forward(self, step: int) -> Tensor:
        return self._lesson.loss_at(step)


def _optimiser(model: nn.Module, stage: Stage) -> torch.optim.Optimizer:
    groups: list[dict[str, Any]] = [
        {"params": [weight for weight in model.parameters() if weight.ndim > 1]},
        {
            "params": [weight for weight in model.parameters() if weight.ndim <= 1],
            "weight_decay": 0,
        },
    ]
    if stage.optimiser == "sgd":
        return torch.optim.SGD(groups, momentum=0.9, weight_decay=stage.weight_decay)
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=stage.weight_decay, fused=True)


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


def fit(model: nn.Module, lesson: Lesson, team: Team) -> None:
    """Train through `lesson`, starting from its checkpoint if there is one."""
    optimiser = _optimiser(model, lesson.stage)
    scaler = torch.GradScaler(torch.device(team.device).type, enabled=team.precision == torch.half)
    parts: dict[str, Any] = {"model": model, "optimiser": optimiser, "scaler": scaler}
    settings = lesson.settings | {"stage": lesson.stage, "steps": lesson.steps}
    first = 0
    if lesson.path.exists():
        saved = load_checkpoint(lesson.path, settings)
        first = saved["step"]
        for name, part in parts.items():
            if saved[name]:
                part.load_state_dict(saved[name])
    learner: nn.Module = _Learner(model.train(), lesson)
    if team.size > 1:
        learner = DistributedDataParallel(learner)
    losses = []
    started = time.monotonic()
    for step in range(first, lesson.steps):
        # Seeding each step, rather than the run, is what makes resuming exact.
        torch.manual_seed((lesson.seed * 10**7 + step) * team.size + team.rank)
        for group in optimiser.param_groups:
            group["lr"] = lesson.rate_at(step)
        optimiser.zero_grad()
        with team.autocast():
            loss = learner(step)
        scaler.scale(loss).backward()
        scaler.unscale_(optimiser)
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        scaler.step(optimiser)
        scaler.update()
        losses.append(loss.detach())
        if team.leads and ((done := step + 1) % _SAVE_EVERY == 0 or done == lesson.steps):
            state = {name: part.state_dict() for name, part in parts.items()}
            facts = {
                "format": FORMAT,
                "settings": json.dumps(settings, default=asdict),
                "step": done,
            }
            left = (time.monotonic() - started) / (done - first) * (lesson.steps - done)
            _save(lesson, state | facts, torch.stack(losses).tolist(), left)
            losses.clear()
    model.eval()


def _save(lesson: Lesson, state: dict[str, Any], losses: list[float], seconds_left: float) -> None:
    name, done = lesson.path.stem, state["step"]
    with SummaryWriter(str(lesson.path.parent / "logs")) as log:
        for step, loss in enumerate(losses, done - len(losses)):
            log.add_scalar(f"{name}/loss", loss, step)
            log.add_scalar(f"{name}/rate", lesson.rate_at(step), step)
    draft = lesson.path.with_suffix(".new")
    torch.save(state, draft)
    draft.replace(lesson.path)
    progress = f"step {done} of {lesson.steps}, loss {sum(losses) / len(losses):.3f}"
    print(f"{name}: {progress}, {seconds_left / 60:.0f} minutes left", file=sys.stderr, flush=True)
