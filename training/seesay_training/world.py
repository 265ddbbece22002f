"""The processes that train together, as torchrun starts them, and their device and precision."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import TypeVar

import torch
from torch import distributed

Item = TypeVar("Item")


@dataclass(frozen=True)
class World:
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
        """This process's part of a batch, and the weight that makes the mean of all a sum.

        With too few to go round, it repeats one at no weight, since all must join each step.
        """
        own = batch[self.rank :: self.size]
        return (own, self.size) if own else (batch[:1], 0)

    def total(self, count: int) -> int:
        if self.size == 1:
            return count
        counts = torch.tensor(count, device=self.device)
        distributed.all_reduce(counts)
        return int(counts)


def cpu_precision() -> torch.dtype:
    """bfloat16 is about twice as fast where the processor has it, and far slower elsewhere."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


@contextmanager
def joined(precision: str | None) -> Iterator[World]:
    """By default, a GPU uses the best 16 bits that it has, and a CPU whichever is faster."""
    device, usual = "cpu", cpu_precision()
    if torch.cuda.is_available():
        device = f"cuda:{os.environ.get('LOCAL_RANK', 0)}"
        torch.cuda.set_device(device)
        usual = torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16
    kind = getattr(torch, precision) if precision else usual
    if "WORLD_SIZE" not in os.environ:
        yield World(device, kind)
        return
    # An optimiser imports this, and its default arguments would then keep the group for ever.
    # The group's threads would still run as Python exits, which can abort the process.
    import_module("torch.distributed.nn")
    distributed.init_process_group("gloo" if device == "cpu" else "nccl")
    try:
        yield World(device, kind, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
