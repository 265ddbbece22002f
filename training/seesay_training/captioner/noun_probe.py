"""Fits the probe for the nouns, details and relations that people would say of a picture."""

import math
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_engine.models.weights import Arrays, save_weights
from seesay_engine.recognisers.caption.relations import relations_in
from seesay_training.data.stand_ins import Vectors
from seesay_training.dataset import Dataset
from seesay_training.lexicon import DETAILS, object_terms, objects_named
from seesay_training.loop import Schedule, fit
from seesay_training.preset import Stage
from seesay_training.world import World, cpu_precision

_BATCH = 256
_PEOPLE = 5
_HIDDEN = 384
_LEAST_USES = 12  # pictures, for a relation to have an output


class _Probe(nn.Module):
    """Linear in the vector, and in one hidden layer beside it."""

    def __init__(self, real: Tensor, shares: Tensor) -> None:
        super().__init__()
        self.mean, self.spread = real.mean(0), real.std(0).clamp(min=1e-3)
        self.hidden = nn.Linear(real.shape[1], _HIDDEN)
        self.out = nn.Linear(real.shape[1] + _HIDDEN, len(shares))
        self.drop = nn.Dropout(0.15)
        nn.init.zeros_(self.out.weight)
        self.out.bias.data = shares.logit(1e-5)

    def forward(self, vectors: Tensor) -> Tensor:
        seen = self.drop((vectors - self.mean) / self.spread)
        logits: Tensor = self.out(torch.cat([seen, self.drop(self.hidden(seen).relu())], 1))
        return logits

    @torch.no_grad()
    def arrays(self) -> Arrays:
        """With the standardising folded in."""
        direct, further = self.out.weight.split([len(self.mean), _HIDDEN], 1)
        direct, hidden = direct / self.spread, self.hidden.weight / self.spread
        return {
            "weights": torch.cat([direct, further], 1).half().numpy(),
            "offsets": (self.out.bias - direct @ self.mean).numpy(),
            "hidden": hidden.half().numpy(),
            "hidden_offsets": (self.hidden.bias - hidden @ self.mean).numpy(),
        }


def fit_noun_probe(dataset: Dataset, path: Path) -> None:
    rows = dataset.all_training_rows
    found = dataset.nouns
    first_noun = max(object_terms().values()) + 1
    singulars = sorted({singular for singular, _ in found.values()})
    outputs = {singular: first_noun + index for index, singular in enumerate(singulars)}
    nouns = {word: outputs[singular] for word, (singular, _) in found.items()}
    first_detail = first_noun + len(outputs)
    details = {word: first_detail + index for index, word in enumerate(DETAILS)}
    claimed = [
        {found.key for words in row.sentences for found in relations_in(words, nouns)}
        for row in rows
    ]
    uses = Counter(key for keys in claimed for key in keys)
    common = sorted(key for key in uses if uses[key] >= _LEAST_USES)
    relations = {key: first_detail + len(details) + index for index, key in enumerate(common)}
    named = np.zeros((len(rows), first_detail + len(details) + len(relations)), bool)
    for labels, row, keys in zip(named, rows, claimed, strict=True):
        labels[[relations[key] for key in keys & relations.keys()]] = True
        for words in row.sentences:
            said = [known[word] for known in (nouns, details) for word in words if word in known]
            labels[[*objects_named(words), *said]] = True
    labelled = torch.from_numpy(named)
    # Fewer captions name fewer things, so the probe is told how many there were.
    shortfall = torch.tensor([math.log(len(row.sentences) / _PEOPLE) for row in rows])
    vectors = Vectors(dataset, text_tower=True)
    torch.manual_seed(0)
    probe = _Probe(vectors.real, labelled.float().mean(0))

    def loss_among(count: int, _step: int) -> Tensor:
        batch = torch.randint(count, (_BATCH,))
        logits = probe(vectors[batch]).float() + shortfall[batch, None]
        return (
            functional.binary_cross_entropy_with_logits(
                logits, labelled[batch].float(), reduction="sum"
            )
            / _BATCH
        )

    with tempfile.TemporaryDirectory() as scratch:
        for name, count, epochs, rate in (
            ("nouns", len(rows), 7, 2e-3),
            ("nouns-pictured", len(vectors.real), 3, 5e-4),
        ):
            steps = max(50, count * epochs // _BATCH)
            stage = Stage(rate, weight_decay=0.5)
            schedule = Schedule(
                Path(scratch, f"{name}.pt"), stage, steps, partial(loss_among, count)
            )
            fit(probe, schedule, World(precision=cpu_precision()))
    save_weights(
        path,
        {
            "nouns": nouns,
            "details": {word: (output, DETAILS[word]) for word, output in details.items()},
            "relations": relations,
            "objects": object_terms(),
            "families": {word: family for word, (_, family) in found.items()},
        },
        **probe.arrays(),
    )
