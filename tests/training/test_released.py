"""A folder of models, and checkpoints, that version 0.1.0 made from the data of `tiny`."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import torch

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.jobs.own_model import install_own
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.caption.caption import caption_of
from seesay_engine.recognisers.caption.gru import Gru
from seesay_engine.recognisers.editor.atd_net import AtdNet
from seesay_engine.scene.scene import Scene
from seesay_training.dataset import Dataset
from seesay_training.preset import load_preset
from seesay_training.run import Run
from seesay_training.world import World

TRAINED = Path(__file__).parents[1] / "released" / "trained"
CHANGES = {
    "captioner": "gru.width=8 gru.embedding=8 gru.layers=1 stages.all-captions.epochs=120 "
    "stages.all-captions.learning_rate=0.02 stages.pictures.epochs=0",
    "editor": "atd-net.region=4 atd-net.attention=4 atd-net.text=4 atd-net.embedding=8 "
    "atd-net.width=8",
}


@pytest.fixture
def opened(tiny, work):
    shutil.copytree(TRAINED / "runs", work / "runs")

    def run(name, *more):
        preset = load_preset(name, ["data.least_count=1", *CHANGES[name].split(), *more])
        return Run(Dataset([tiny], work, preset.data), preset, World())

    return run


def test_exported_models_give_the_numbers_that_they_gave():
    vector, words = np.full(768, 768**-0.5, np.float32), "a cat on a bed".split()
    gru, editor = Gru(TRAINED / "exported" / "captioner"), AtdNet(TRAINED / "exported" / "editor")
    [found] = gru.likelihoods(vector, [gru.vocabulary.encode(words)])
    assert found == pytest.approx([-1.533, -17.892, -19.746, -7.871, -14.373, -7.474], abs=0.05)
    expected = editor.expectations(vector, np.eye(36, 768, dtype=np.float32), words)
    assert expected.max(1) == pytest.approx([-2.673, -2.728, -2.772, -2.728, -2.651], abs=0.01)


def test_an_exported_folder_installs_describes_and_edits(home, samples):
    install_own(store := Store(home / "models"), TRAINED / "exported")
    scene = Scene(Models(store), load_picture(samples / "cat.jpg"))
    known = Gru(TRAINED / "exported" / "captioner").vocabulary.words
    assert {"a"} < set(caption_of(scene).text.split()) < set(known)
    assert edit(scene, "A brown cat on the bed.").edited == "A brown cat on the bed."
    assert edit(scene, "A brown c4t on the bed.", ocr=True).edited == "A brown cat on the bed."


def test_a_finished_checkpoint_opens_whole(opened):
    run = opened("captioner")
    run.load()
    saved = torch.load(TRAINED / "runs" / "captioner" / "all-captions.pt", weights_only=True)
    torch.testing.assert_close(run.task.model.state_dict(), saved["model"], atol=0, rtol=0)


def test_a_stopped_run_carries_on(opened):
    run = opened("editor")
    with pytest.raises(SeesayError, match="has not finished"):
        run.load()
    run.train()
    run.load()
    stopped = torch.load(TRAINED / "runs" / "editor" / "denoising.pt", weights_only=True)
    ended = torch.load(run.folder / "denoising.pt", weights_only=True)
    assert stopped["step"] == 2 < ended["step"] == ended["optimiser"]["state"][0]["step"]


def test_a_setting_that_is_newer_than_a_checkpoint_still_counts(opened):
    with pytest.raises(SeesayError, match=r"other settings \(model\)"):
        opened("editor", "atd-net.text_only=true").train()
