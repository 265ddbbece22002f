"""Both models on a GPU, in each precision. The features are random, so no encoder is needed."""

import json

import numpy as np
import pytest
import torch

from seesay_training.data.features import cache_features
from seesay_training.dataset import Dataset
from seesay_training.preset import load_preset
from seesay_training.run import Run
from seesay_training.task import Example
from seesay_training.world import joined

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")

CAPTIONS = ["a brown cat is sitting on the bed", "a white bus is parked in the street"]


@pytest.mark.parametrize("precision", ["float32", "bfloat16", "float16"])
@pytest.mark.parametrize("name", ["gru-small", "atd-net-small"])
def test_a_model_learns_and_its_checkpoint_opens(tmp_path, name, precision):
    lines = [{"id": n, "picture": f"{n}.jpg", "captions": [CAPTIONS[n % 2]]} for n in range(16)]
    results = [{"image_id": n, "caption": CAPTIONS[n % 2]} for n in range(16)]
    (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (tmp_path / "raw-captions.json").write_text(json.dumps(results))
    stages = ["stages.cross-entropy.epochs=40", "stages.self-critical.epochs=2"]
    preset = load_preset(name, ["data.least_count=1", *stages])
    dataset = Dataset([tmp_path], tmp_path, preset.data)
    regions = np.tile(np.random.default_rng(0).normal(size=(2, 36, 32)), (8, 1, 1))
    folder = tmp_path / "features" / "seesay" / "train"
    cache_features(
        dataset.rows("train"), folder, dataset.encoder, lambda _: (regions.mean(1), regions)
    )
    with joined(precision) as world:
        Run(dataset, preset, world).train()
        run = Run(dataset, preset, world)
        run.load()
        assert next(run.task.model.parameters()).is_cuda
        assert [run.caption(Example("train", row, 0)) for row in (0, 1)] == CAPTIONS
