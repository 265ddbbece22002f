"""Each model's step against its paper's equations, worked in NumPy."""

import numpy as np
import pytest
import torch

from seesay_training import preset
from seesay_training.captioner.model import ResidualGru
from seesay_training.editor.model import AtdNet
from seesay_training.studies import READINGS

WORDS, PICTURE = 11, 7
SENTENCE = [1, 5, 9, 3]


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def softmax(x):
    return np.exp(x) / np.exp(x).sum()


def normed(x):
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)


class Weights(dict):
    """Every weight drawn at random, so that none hides behind a start of zero or one."""

    def __init__(self, model):
        torch.manual_seed(0)
        for weight in model.eval().requires_grad_(False).parameters():
            weight.normal_(std=0.5)
        super().__init__((name, value.numpy()) for name, value in model.state_dict().items())

    def linear(self, name, x):
        return x @ self[f"{name}.weight"].T + self.get(f"{name}.bias", 0)

    def recurrent(self, name, side, x, back=""):
        return self[f"{name}.weight_{side}_l0{back}"] @ x + self[f"{name}.bias_{side}_l0{back}"]

    def chances(self, hidden):
        hidden = normed(hidden) * self["narrow.0.weight"] + self["narrow.0.bias"]
        return softmax(self["embedding.weight"] @ self.linear("narrow.1", hidden) + self["bias"])


@pytest.mark.parametrize("residual", [True, False])
def test_the_gru(residual):
    model = ResidualGru(preset.Gru(4, 6, 3, residual), WORDS, PICTURE)
    w, vector = Weights(model), torch.randn(1, PICTURE)
    seen = model.see(vector, torch.ones(1))
    all_at_once = model(seen, torch.tensor([SENTENCE]))[0].softmax(1)
    h, state = np.zeros((3, 6)), torch.zeros(1, 3, 6)
    for word, in_training in zip(SENTENCE, all_at_once, strict=True):
        x = w.linear("widen", w["embedding.weight"][word] * 2)
        x = x + w.linear("picture", vector[0].numpy())
        for layer in range(3):
            x_r, x_z, x_n = np.split(w.recurrent(f"grus.{layer}", "ih", x), 3)
            h_r, h_z, h_n = np.split(w.recurrent(f"grus.{layer}", "hh", h[layer]), 3)
            r, z = sigmoid(x_r + h_r), sigmoid(x_z + h_z)
            h[layer] = (1 - z) * np.tanh(x_n + r * h_n) + z * h[layer]
            x = h[layer] + x * residual
        found, state = model.step(seen, torch.tensor([word]), state)
        assert np.allclose(found[0].exp(), w.chances(x), atol=1e-5)
        assert np.allclose(in_training, w.chances(x), atol=1e-5)


def cell(gates, c, forget_bias=0):
    i, f, g, o = np.split(gates, 4)
    c = sigmoid(f + forget_bias) * c + sigmoid(i) * np.tanh(g)
    return sigmoid(o) * np.tanh(c), c


def lstm(w, name, inputs, back=""):
    h = c = np.zeros(3)
    states = []
    for x in inputs[::-1] if back else inputs:
        h, c = cell(w.recurrent(name, "ih", x, back) + w.recurrent(name, "hh", h, back), c)
        states.append(h)
    return np.array(states)


def attention(w, name, items, query):
    mixed = np.tanh(w.linear(f"{name}.key", items) + w.linear(f"{name}.query", query))
    return softmax(w.linear(f"{name}.score", mixed)[:, 0])


def text_feature(w, reading, embedded, h1):
    if reading == "none":
        return []
    precoded = lstm(w, "pre_encoder", embedded)  # equation 4
    weighted = precoded * attention(w, "text_attention", precoded, h1)[:, None]  # 5 and 6
    if reading == "attention":
        return weighted.sum(0)
    ways = ["", "_reverse"] if reading == "bilstm" else [""]
    return np.mean([lstm(w, "text_encoder", weighted, way)[-1] for way in ways], 0)  # 7 and 8


@pytest.mark.parametrize("reading", READINGS)
def test_atd_net(reading):
    model = AtdNet(preset.AtdNet(4, 5, 2, 3, 6, reading=reading), WORDS, PICTURE)
    w, regions, raw = Weights(model), torch.randn(36, PICTURE), [5, 8, 3, 0]
    seen = model.look(regions.mean(0)[None], regions[None], torch.tensor([raw]))
    all_at_once = model(seen, torch.tensor([SENTENCE]))[0][0].softmax(1)
    table, v = w["embedding.weight"], w.linear("region.1", normed(regions.numpy()))
    mean = w.linear("whole", regions.numpy().mean(0))  # equation 3
    h1 = c1 = h2 = c2 = np.zeros(6)
    state = torch.zeros(1, 4, 6)
    for word, in_training in zip(SENTENCE, all_at_once, strict=True):
        x1 = np.concatenate([h2, mean, table[word], h1])  # 9
        h1, c1 = cell(w.linear("attention_lstm.gates", x1), c1, forget_bias=1)
        attended = attention(w, "visual_attention", v, h1) @ v  # 11 and 12
        x2 = np.concatenate([h1, text_feature(w, reading, table[raw], h1), attended, h2])  # 10
        h2, c2 = cell(w.linear("language_lstm.gates", x2), c2, forget_bias=1)
        found, state = model.step(seen, torch.tensor([word]), state)
        assert np.allclose(found[0].exp(), w.chances(h2), atol=1e-5)  # 13
        assert np.allclose(in_training, w.chances(h2), atol=1e-5)
