"""Calibrates, on dev, how the evidence adds up and how sure the editor must be."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from seesay_engine.models.weights import Arrays, save_weights
from seesay_engine.recognisers.editor.candidates import (
    ATD_NET,
    EVIDENCE,
    OTHER_MODELS,
    WORDS,
    Slot,
    find_slots,
)
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.verdict import Verdict
from seesay_training.dataset import Dataset
from seesay_training.editor.swaps import Swapper

# The shipped one first. The others say what ATD-Net adds.
VARIANTS = {
    "verdict": EVIDENCE,
    "without-atd-net": OTHER_MODELS + WORDS,
    "atd-net-alone": ATD_NET + WORDS,
}
# Below the aim of 2%, since other captions will differ from these.
_HARM = 0.019
_HIDDEN = 16
_FOLDS = 3


@dataclass(frozen=True)
class Case:
    picture: int
    slots: list[Slot]
    wrong: dict[int, str]  # the true word, at each position that was swapped


def dev_cases(dataset: Dataset, editor: Editor) -> list[Case]:
    """Each caption as it is, and with one word swapped."""
    features = dataset.features("dev")
    swapper = Swapper(editor.words.entries)
    cases = []
    for index, row in enumerate(dataset.rows("dev")):
        chance = random.Random(index)
        seen = (editor, features.vectors[index], features.regions[index].astype(np.float32))
        true = {word for words in row.sentences for word in words}
        for words in row.sentences:
            cases.append(Case(index, find_slots(*seen, words, range(len(words))), {}))
            swapped = swapper.swap(words, true, chance)
            wrong = {
                at: word
                for at, word in enumerate(words)
                if word != swapped[at] and word not in ("a", "an")
            }
            # Its right words matter too: beside a wrong one, they look wrong.
            near = [at for at in range(len(words)) if any(abs(at - other) <= 3 for other in wrong)]
            if wrong:
                cases.append(Case(index, find_slots(*seen, swapped, near), wrong))
    return cases


def _fit(cases: Sequence[Case], columns: Collection[str]) -> Arrays:
    slots = [(slot, case.wrong.get(slot.at)) for case in cases for slot in case.slots]
    evidence = pad_sequence(
        [torch.from_numpy(slot.evidence) for slot, _ in slots], batch_first=True
    )
    real = pad_sequence(
        [torch.ones(len(slot.candidates), dtype=torch.bool) for slot, _ in slots], batch_first=True
    )
    # Column 0 is "keep". Where the true word is not a candidate, any change is better than none.
    right = torch.zeros(len(slots), real.shape[1] + 1, dtype=torch.bool)
    for row, (slot, true) in zip(right, slots, strict=True):
        row[
            0
            if true is None
            else 1 + slot.candidates.index(true)
            if true in slot.candidates
            else slice(1, None)
        ] = True
    mean = evidence[real].mean(0)
    scale = torch.tensor([name in columns for name in EVIDENCE]) / (evidence[real].std(0) + 1e-6)
    inputs = (evidence - mean) * scale
    torch.manual_seed(0)
    first, second, direct = (
        nn.Linear(len(EVIDENCE), _HIDDEN),
        nn.Linear(_HIDDEN, 1),
        nn.Linear(len(EVIDENCE), 1, bias=False),
    )
    optimiser = torch.optim.AdamW(
        nn.ModuleList([first, second, direct]).parameters(), weight_decay=0.02
    )
    steps = 1200
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = 0.03 * (1 - step / steps)
        batch = torch.randint(len(inputs), (256,))
        scores: Tensor = (second(first(inputs[batch]).tanh()) + direct(inputs[batch])).squeeze(2)
        chances = nn.functional.pad(scores.masked_fill(~real[batch], -1e4), (1, 0)).log_softmax(1)
        optimiser.zero_grad()
        (-chances.masked_fill(~right[batch], -1e4).logsumexp(1).mean()).backward()
        optimiser.step()
    weights, straight = first.weight * scale, direct.weight[0] * scale
    arrays = {
        "first": weights.T,
        "first_bias": first.bias - weights @ mean,
        "second": second.weight[0],
        "direct": straight,
        "bias": second.bias - straight @ mean,
    }
    return {name: array.detach().numpy() for name, array in arrays.items()}


def fit_verdict(cases: Sequence[Case], columns: Collection[str], path: Path) -> None:
    """The threshold comes from captions that the fit did not see."""
    odds = []
    for fold in range(_FOLDS):
        verdict = Verdict(
            _fit([case for case in cases if case.picture % _FOLDS != fold], columns), 0
        )
        unseen = (case for case in cases if case.picture % _FOLDS == fold and not case.wrong)
        suspects = (verdict.suspect(case.slots) for case in unseen)
        odds += [suspect.odds if suspect else -99 for suspect in suspects]
    save_weights(path, {"threshold": float(np.quantile(odds, 1 - _HARM))}, **_fit(cases, columns))
