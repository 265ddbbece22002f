"""How many wrong words the editor restores, and how many right captions it harms."""

import json
import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np

from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_engine.recognisers.editor.candidates import Slot, find_slots
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.mending import checked
from seesay_engine.recognisers.editor.verdict import Verdict
from seesay_training.dataset import Dataset
from seesay_training.editor.swaps import PAPER_GROUPS, Swapper
from seesay_training.editor.verdict import VARIANTS

RATIOS = (0.05, 0.15, 0.30)
_CAPTIONS_A_PICTURE = 2
_TRIALS = {"noun": 600, "colour": 200, "count": 150, "action": 200}


class NoiseTest:
    def __init__(self, dataset: Dataset, split: str, models: Path) -> None:
        self._dataset, self._rows = dataset, dataset.rows(split)
        self._editor = Editor(models)
        self._swapper = Swapper(self._editor.words.entries)
        features = dataset.features(split)

        @cache
        def slots(picture: int, words: tuple[str, ...]) -> list[Slot]:
            vector, regions = features.vectors[picture], features.regions[picture]
            every = range(len(words))
            return find_slots(self._editor, vector, regions.astype(np.float32), words, every)

        self._slots, self._vectors = slots, features.vectors
        self._captions = [
            (index, caption)
            for index, row in enumerate(self._rows)
            for caption in row.captions[:_CAPTIONS_A_PICTURE]
        ]

    def _edited(self, verdict: Verdict, picture: int, caption: str) -> list[str]:
        def slots_of(words: Sequence[str], free: Collection[int]) -> list[Slot]:
            return [slot for slot in self._slots(picture, tuple(words)) if slot.at in free]

        edit = checked(self._editor, verdict, self._vectors[picture], caption, slots_of)
        return words_of(edit.edited)

    def _uses(self, words: Collection[str]) -> list[tuple[int, str, int]]:
        """Where any of `words` stands, in a fixed random order."""
        uses = [
            (picture, caption, at)
            for picture, caption in self._captions
            for at, word in enumerate(words_of(caption))
            if word in words
        ]
        random.Random(0).shuffle(uses)
        return uses

    def _swapped(
        self, verdict: Verdict, use: tuple[int, str, int], *, in_circle: bool
    ) -> tuple[bool, bool]:
        """Whether the very word came back, and whether the wrong one was changed at all."""
        picture, caption, at = use
        words = words_of(caption)
        chance = random.Random(f"{use}")  # so that every variant meets the same swaps
        role = self._editor.words.entries[words[at]].role
        true = {word for sentence in self._rows[picture].sentences for word in sentence}
        wrong = self._swapper.wrong_word(words[at], true, chance, in_circle=in_circle)
        wrong = wrong or next(word for word in self._editor.of_role[role] if word not in true)
        edited = self._edited(verdict, picture, " ".join(replaced(words, at, wrong)))
        return edited[at] == words[at], edited[at] != wrong

    def _paper(self, verdict: Verdict) -> Iterator[tuple[str, object]]:
        for group, members in PAPER_GROUPS.items():
            tried, scores = [], {}
            for word in members:
                uses = self._uses({word})
                kept = [
                    word in self._edited(verdict, picture, caption) for picture, caption, _ in uses
                ]
                noisy = [
                    self._swapped(verdict, use, in_circle=True)
                    for use in uses[: round(len(uses) * RATIOS[-1])]
                ]
                tried += noisy
                counts = [round(len(uses) * ratio) for ratio in RATIOS]
                scores[word] = [
                    _percent([back for back, _ in noisy[:count]] + kept[count:]) for count in counts
                ]
            means = [round(fmean(column), 1) for column in zip(*scores.values(), strict=True)]
            yield f"paper's {group}", _outcome(tried) | {"at 5, 15 and 30%": means, "words": scores}

    def _sugarcrepe(self, verdict: Verdict) -> Iterator[tuple[str, object]]:
        folder = self._dataset.folders[0]
        path = folder / "sugarcrepe.jsonl"
        pictures = {row.picture: index for index, row in enumerate(self._rows)}
        results = defaultdict(list)
        for case in map(json.loads, path.read_bytes().splitlines() if path.exists() else []):
            picture = pictures.get(folder / case["picture"])
            if picture is not None and case["change"].startswith("replace"):
                edited = self._edited(verdict, picture, case["false"])
                results[case["change"]].append(
                    (edited == words_of(case["true"]), edited != words_of(case["false"]))
                )
        yield from (
            (f"sugarcrepe {change}", _outcome(tried)) for change, tried in sorted(results.items())
        )

    def report(self, verdict: Verdict) -> dict[str, object]:
        entries = self._editor.words.entries
        harmed = [
            self._edited(verdict, picture, caption) != words_of(caption)
            for picture, caption in self._captions
        ]
        report: dict[str, object] = {"correct captions": len(harmed), "changed": _percent(harmed)}
        report |= self._paper(verdict)
        for role, trials in _TRIALS.items():
            words = {
                word
                for word, entry in entries.items()
                if entry.role.replace("plural", "noun") == role
            }
            uses = self._uses(
                {word for word in words if role != "noun" or not entries[word].circle}
            )
            report[f"any {role}"] = _outcome(
                [self._swapped(verdict, use, in_circle=False) for use in uses[:trials]]
            )
        return report | dict(self._sugarcrepe(verdict))


def _percent(outcomes: Sequence[bool]) -> float:
    return round(100 * fmean(outcomes), 1) if outcomes else float("nan")


def _outcome(tried: Sequence[tuple[bool, bool]]) -> dict[str, object]:
    return {
        "swaps": len(tried),
        "restored": _percent([back for back, _ in tried]),
        "noticed": _percent([seen for _, seen in tried]),
    }


def noise_report(dataset: Dataset, split: str, models: Path) -> dict[str, object]:
    test = NoiseTest(dataset, split, models)
    paths = {name: dataset.work / "editor" / f"{name}.npz" for name in VARIANTS}
    paths["verdict"] = models / "editor" / "verdict.npz"
    return {name: test.report(Verdict.load(path)) for name, path in paths.items() if path.exists()}
