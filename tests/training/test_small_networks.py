import random

import numpy as np
import pytest
import torch
from torch.nn import functional

from seesay_engine.models.weights import load_graph
from seesay_training import loop
from seesay_training.export import export_small_network
from seesay_training.screens.networks import Namer


def bars(count):
    """Noise with a bar in it, which stands (0) or lies (1)."""
    pixels, lying = torch.rand(count, 3, 32, 32) * 60, torch.arange(count) % 2
    for picture, turned in zip(pixels, lying, strict=True):
        (picture if turned else picture.mT)[:, random.randrange(4, 28)] = 255
    return pixels, lying


def trained(checkpoint, killed_at=None):
    torch.manual_seed(0)
    network, calls = Namer(2), []

    def batch_loss():
        calls.append(None)
        if len(calls) == killed_at:
            raise KeyboardInterrupt
        pixels, lying = bars(8)
        return functional.cross_entropy(network(pixels).float(), lying)

    loop.fit_small_network(network, batch_loss, 30, checkpoint, 2e-3)
    return network


def test_a_network_learns_the_same_when_resumed_and_exports_its_numbers(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_EVERY", 10)
    whole = trained(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "broken.pt", killed_at=13)
    resumed = trained(tmp_path / "broken.pt")
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict(), atol=0, rtol=0)
    torch.manual_seed(0)
    assert not any(map(torch.equal, Namer(2).parameters(), whole.parameters()))

    pixels, lying = bars(40)
    path = tmp_path / "bars.onnx"
    export_small_network(whole, {"pixels": pixels[:1]}, {0: "count"}, path, {"names": "bars"})
    graph = load_graph(path)
    [logits] = graph.run(None, {"pixels": pixels.numpy()})
    assert np.mean(logits.argmax(1) == lying.numpy()) > 0.9
    assert logits == pytest.approx(whole(pixels).detach().numpy(), abs=0.05)
    assert graph.get_modelmeta().custom_metadata_map == {"names": "bars"}
