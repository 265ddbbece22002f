"""Plans the batches of a stage, and turns their sentences into tensors."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor

from seesay_engine.recognisers.caption.vocabulary import END, START

IGNORED = -100


def batches(
    lengths: Sequence[int], size: int, epochs: float, seed: int, *, exact: bool = False
) -> list[Sequence[int]]:
    """Shuffled batches of examples of like length, or of one length if `exact`."""
    generator = torch.Generator().manual_seed(seed)
    pool_size = len(lengths) if exact else size * 16
    plan: list[Sequence[int]] = []
    for epoch in range(math.ceil(epochs)):
        order = torch.randperm(len(lengths), generator=generator).tolist()
        order = order[: math.ceil((epochs - epoch) * len(lengths))]
        for start in range(0, len(order), pool_size):
            pool = sorted(order[start : start + pool_size], key=lengths.__getitem__)
            runs = [list(run) for _, run in groupby(pool, lengths.__getitem__)] if exact else [pool]
            cut = [run[at : at + size] for run in runs for at in range(0, len(run), size)]
            plan += [cut[at] for at in torch.randperm(len(cut), generator=generator).tolist()]
    return plan


def padded(sentences: Sequence[Sequence[int]], filler: int, device: str) -> Tensor:
    longest = max(map(len, sentences))
    rows = [[*ids, *[filler] * (longest - len(ids))] for ids in sentences]
    return torch.from_numpy(np.array(rows, np.int64)).to(device)


def inputs_and_targets(sentences: Sequence[Sequence[int]], device: str) -> tuple[Tensor, Tensor]:
    return (
        padded([[START, *ids] for ids in sentences], END, device),
        padded([[*ids, END] for ids in sentences], IGNORED, device),
    )
