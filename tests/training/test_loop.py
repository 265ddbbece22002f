import os
import subprocess
import sys

import pytest
import torch

from seesay_engine.errors import SeesayError
from seesay_training import loop
from seesay_training.batches import batches
from seesay_training.dataset import Dataset
from seesay_training.preset import load_preset
from seesay_training.run import Run
from seesay_training.world import World

SMALL = {
    "gru-small": ["gru.width=16", "gru.embedding=8", "data.text_only=true", "gru.aim=1"],
    "atd-net-small": [f"atd-net.{size}=8" for size in "embedding region text width".split()],
}


def changes(name, *more):
    return [*SMALL[name], "data.least_count=1", "stages.cross-entropy.batch=7", *more]


def open_run(tiny, work, name, *more, run=""):
    preset = load_preset(name, changes(name, *more), run)
    return Run(Dataset([tiny], work, preset.data), preset, World())


def same_weights(one, other):
    pairs = zip(one.task.model.parameters(), other.task.model.parameters(), strict=True)
    return all(torch.equal(*pair) for pair in pairs)


@pytest.mark.parametrize("killed_at_save", [2, 5])
@pytest.mark.parametrize("name", SMALL)
def test_a_resumed_run_equals_an_unbroken_one(tiny, work, monkeypatch, name, killed_at_save):
    stages = "stages.cross-entropy.epochs=1", "stages.self-critical.epochs=2"
    settings = (*stages, "stages.self-critical.batch=3")
    whole = open_run(tiny, work, name, *settings, run="whole")
    whole.train()
    save, saves = loop._save, []

    def dying(*arguments):
        saves.append(arguments)
        if len(saves) == killed_at_save:
            raise KeyboardInterrupt
        save(*arguments)

    monkeypatch.setattr(loop, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(loop, "_SAVE_EVERY", 2)
    monkeypatch.setattr(loop, "_save", dying)
    broken = open_run(tiny, work, name, *settings)
    with pytest.raises(KeyboardInterrupt):
        broken.train()
    assert not same_weights(broken, whole)
    with pytest.raises(SeesayError, match="has not finished"):
        broken.load()
    resumed = open_run(tiny, work, name, *settings)
    resumed.train()
    assert same_weights(resumed, whole)
    assert list((resumed.folder / "logs").glob("events.out.tfevents.*"))


def test_a_checkpoint_of_other_settings_is_refused(tiny, work):
    open_run(tiny, work, "gru-small").train()
    with pytest.raises(SeesayError, match=r"other settings \(model\).*--name"):
        open_run(tiny, work, "gru-small", "gru.layers=2").train()


def test_mixed_precision_learns(tiny, work):
    preset = load_preset("gru-small", changes("gru-small", "stages.cross-entropy.epochs=25"))
    run = Run(Dataset([tiny], work, preset.data), preset, World(precision=torch.bfloat16))
    before = run.task.model.bias.clone()
    run.train()
    common, rare = run.dataset.vocabulary.encode(["a", "helmet"])
    assert (run.task.model.bias - before)[common] > (run.task.model.bias - before)[rare]


@pytest.mark.parametrize(
    "name", ["gru-small", pytest.param("atd-net-small", marks=pytest.mark.slow)]
)
def test_two_torchrun_processes_give_the_gradients_of_one(tiny, work, name):
    """With plain SGD, the momentum is the sum of the gradients of every step."""
    model = name.removesuffix("-small")
    more = (f"{model}.dropout=0", "data.text_only=false", "stages.cross-entropy.optimiser=sgd")
    alone = open_run(tiny, work, name, *more, run="alone")
    alone.train()
    command = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--nproc-per-node=2"]
    command += ["--local-addr=127.0.0.1", "-m", "seesay_training", "train", name, "--name=world"]
    command += [f"--data={tiny}", f"--work={work}", "--precision=float32"]
    command += [f"--set={change}" for change in changes(name, *more)]
    subprocess.run(command, check=True, env=os.environ | {"CUDA_VISIBLE_DEVICES": ""})
    one, two = (
        torch.load(work / "runs" / run / "cross-entropy.pt", weights_only=True)["optimiser"][
            "state"
        ]
        for run in ("alone", "world")
    )
    assert any(state["momentum_buffer"].abs().max() > 0.1 for state in one.values())
    torch.testing.assert_close(one, two, atol=1e-4, rtol=1e-3)


THREADS_LEFT = """
from pathlib import Path
import torch
from seesay_training.world import joined
with joined("float32"):
    torch.optim.SGD(torch.nn.Linear(1, 1).parameters())
print(*(name.read_text() for name in Path("/proc/self/task").glob("*/comm")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the names of threads from /proc")
def test_no_thread_of_the_process_group_is_left_to_abort_the_exit():
    alone = {"WORLD_SIZE": "1", "RANK": "0", "MASTER_ADDR": "127.0.0.1", "MASTER_PORT": "0"}
    env = os.environ | alone | {"CUDA_VISIBLE_DEVICES": ""}
    names = subprocess.check_output([sys.executable, "-c", THREADS_LEFT], env=env, text=True)
    assert names.strip()
    assert "gloo" not in names


@pytest.mark.parametrize("exact", [True, False])
def test_each_epoch_holds_each_example_once(exact):
    lengths = [index % 7 for index in range(100)]
    plan = batches(lengths, 8, 2, 0, exact=exact)
    assert sorted(index for batch in plan for index in batch) == sorted([*range(100)] * 2)
    assert all(len({lengths[index] for index in batch}) == 1 for batch in plan) == exact
