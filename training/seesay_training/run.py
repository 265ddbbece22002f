"""One run of a preset: its model, its stages and their checkpoints, and the captions it writes."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

import torch

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.beam import BeamSearch
from seesay_engine.recognisers.caption.gru import Ids
from seesay_training.captioner.task import GruTask
from seesay_training.dataset import Dataset
from seesay_training.editor.task import AtdNetTask
from seesay_training.loop import Schedule, fit, load_checkpoint
from seesay_training.objectives import plan_stage
from seesay_training.preset import Gru, Preset
from seesay_training.task import Example
from seesay_training.world import World


class Run:
    def __init__(self, dataset: Dataset, preset: Preset, world: World) -> None:
        self.dataset, self.preset, self._world = dataset, preset, world
        self.folder = dataset.work / "runs" / preset.name
        self._beam = BeamSearch(dataset.vocabulary)
        self.task: GruTask | AtdNetTask = (
            GruTask(dataset, preset, preset.model, world)
            if isinstance(preset.model, Gru)
            else AtdNetTask(dataset, preset, preset.model, world)
        )

    def _settings(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each stage depends on those before it, but not on those after."""
        preset = self.preset
        captions = json.dumps([row.captions for row in self.dataset.all_training_rows])
        shared = {
            "model": preset.model,
            "data": preset.data,
            "raw": preset.raw,
            "seed": preset.seed,
            "encoder": self.dataset.encoder,
            "captions": hashlib.sha256(captions.encode()).hexdigest(),
        }
        before: dict[str, Any] = {}
        for name, stage in preset.stages.items():
            yield name, shared | {"stage": stage, "earlier stages": before}
            before = before | {name: stage}

    def train(self) -> None:
        for name, settings in self._settings():
            stage, path = self.preset.stages[name], self.folder / f"{name}.pt"
            schedule = Schedule(
                path, stage, *plan_stage(self.task, stage), settings, self.preset.seed
            )
            fit(self.task.model, schedule, self._world)

    def load(self) -> None:
        """Take the weights of the last stage, which must have finished."""
        *_, (name, settings) = self._settings()
        path = self.folder / f"{name}.pt"
        saved = load_checkpoint(path, settings) if path.exists() else None
        if not saved or saved["step"] < json.loads(saved["settings"])["steps"]:
            raise SeesayError(f'{self.folder} has not finished. Run "seesay-train train".')
        self.task.model.load_state_dict(saved["model"])
        self.task.model.eval()

    @torch.inference_mode()
    def caption(self, example: Example) -> str:
        """Decoded as the app decodes, but with no check on the nouns."""
        task, device = self.task, self._world.device
        seen = task.look([example], 0, imitating=False)

        def step(words: Ids, state: Floats) -> tuple[Floats, Floats]:
            context = [part.expand(len(words), *part.shape[1:]) for part in seen]
            given = (torch.from_numpy(array).to(device) for array in (words, state))
            scores, after = task.step(context, *given)
            return scores.cpu().numpy(), after.cpu().numpy()

        found = self._beam.search(step, task.start(1).cpu().numpy())
        return " ".join(self.dataset.vocabulary.decode(found.ids)) if found else ""
