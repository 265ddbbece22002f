"""The processes that train together, as torchrun starts them, and their device and precision."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import distributed

Item = TypeVar("Item")


@dataclass(frozen=True)
class Team:
    device: str = "cpu"
    precision: torch.dtype = torch.float32
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        return self.rank == 0

    def autocast(self) -> torch.autocast:
        mixed = self.precision != torch.float32
        return torch.autocast(torch.device(self.device).type, self.precision, mixed)

    def share(self, batch: Sequence[Item]) -> tuple[Sequence[Item], int]:
        """This process's part of a batch, and the weight that makes the team's mean a sum.

        With too few to go round, it repeats one at no weight, since all must join each step.
        """
        own = batch[self.rank :: self.size]
        return (own, self.size) if own else (batch[:1], 0)

    def total(self, count: int) -> int:
        counts = torch.tensor(count, device=self.device)
        if self.size > 1:
            distributed.all_reduce(counts)
        return int(counts)


@contextmanager
def joined(precision: str | None) -> Iterator[Team]:
    """By default, a GPU uses the best 16 bits that it has, and a CPU uses 32."""
    device, usual = "cpu", "float32"
    if torch.cuda.is_available():
        device = f"cuda:{os.environ.get('LOCAL_RANK', 0)}"
        torch.cuda.set_device(device)
        usual = "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"
    kind = getattr(torch, precision or usual)
    if "WORLD_SIZE" not in os.environ:
        yield Team(device, kind)
        return
    distributed.init_process_group("gloo" if device == "cpu" else "nccl")
    try:
        yield Team(device, kind, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
