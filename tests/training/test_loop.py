import pytest
import torch

from engine.errors import SeesayError
from training.loop import Stage, batches, fit


def train(folder, steps=130, killed_at=None):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Dropout(0.5), torch.nn.Linear(4, 1))
    asked = []

    def loss_at(step):
        if step == killed_at:
            raise KeyboardInterrupt
        asked.append(step)
        return model(torch.randn(8, 4)).sub(1).square().mean()

    fit(model, Stage("toy", steps, 0.01), loss_at, folder)
    return model[1].weight, asked


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", killed_at=120)
    resumed, asked = train(tmp_path / "broken")
    assert asked[0] == 100
    assert torch.equal(resumed, train(tmp_path / "whole")[0])


def test_a_checkpoint_of_other_settings_is_refused(tmp_path):
    train(tmp_path, steps=3)
    with pytest.raises(SeesayError, match="other settings"):
        train(tmp_path, steps=4)


@pytest.mark.parametrize("exact", [True, False])
def test_each_epoch_holds_each_example_once(exact):
    lengths = [index % 7 for index in range(100)]
    plan = batches(lengths, 8, 2, exact=exact)
    assert sorted(index for batch in plan for index in batch) == sorted([*range(100)] * 2)
    assert all(len({lengths[index] for index in batch}) == 1 for batch in plan) == exact
