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
from seesay_training.captioner.course import GruCourse
from seesay_training.course import Example
from seesay_training.editor.course import AtdNetCourse
from seesay_training.loop import Lesson, fit, load_checkpoint
from seesay_training.objectives import plan_stage
from seesay_training.preset import Gru, Preset
from seesay_training.team import Team
from seesay_training.workshop import Workshop


class Run:
    def __init__(self, shop: Workshop, preset: Preset, team: Team) -> None:
        self.shop, self.preset, self._team = shop, preset, team
        self.folder = shop.work / "runs" / preset.name
        self._beam = BeamSearch(shop.vocabulary)
        self.course: GruCourse | AtdNetCourse = (
            GruCourse(shop, preset, preset.model, team)
            if isinstance(preset.model, Gru)
            else AtdNetCourse(shop, preset, preset.model, team)
        )

    def _settings(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each stage depends on those before it, but not on those after."""
        preset = self.preset
        captions = json.dumps([row.captions for row in self.shop.all_training_rows])
        shared = {
            "model": preset.model,
            "data": preset.data,
            "raw": preset.raw,
            "seed": preset.seed,
            "encoder": self.shop.encoder,
            "captions": hashlib.sha256(captions.encode()).hexdigest(),
        }
        before: dict[str, Any] = {}
        for name, stage in preset.stages.items():
            yield name, shared | {"stage": stage, "earlier stages": before}
            before = before | {name: stage}

    def train(self) -> None:
        for name, settings in self._settings():
            stage, path = self.preset.stages[name], self.folder / f"{name}.pt"
            lesson = Lesson(
                path, stage, *plan_stage(self.course, stage), settings, self.preset.seed
            )
            fit(self.course.model, lesson, self._team)

    def load(self) -> None:
        """Take the weights of the last stage, which must have finished."""
        *_, (name, settings) = self._settings()
        path = self.folder / f"{name}.pt"
        saved = load_checkpoint(path, settings) if path.exists() else None
        if not saved or saved["step"] < json.loads(saved["settings"])["steps"]:
            raise SeesayError(f'{self.folder} has not finished. Run "seesay-train train".')
        self.course.model.load_state_dict(saved["model"])
        self.course.model.eval()

    @torch.inference_mode()
    def caption(self, example: Example) -> str:
        """Decoded as the app decodes, but with no check on the nouns."""
        course, device = self.course, self._team.device
        seen = course.look([example], 0, imitating=False)

        def step(words: Ids, state: Floats) -> tuple[Floats, Floats]:
            context = [part.expand(len(words), *part.shape[1:]) for part in seen]
            given = (torch.from_numpy(array).to(device) for array in (words, state))
            scores, after = course.step(context, *given)
            return scores.cpu().numpy(), after.cpu().numpy()

        found = self._beam.search(step, course.start(1).cpu().numpy())
        return " ".join(self.shop.vocabulary.decode(found.ids)) if found else ""
