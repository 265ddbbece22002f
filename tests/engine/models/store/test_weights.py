import numpy as np
import pytest

from seesay_engine.errors import SeesayError
from seesay_engine.models.weights import load_weights, packed, save_weights


def test_vectors_come_back_from_eight_bits(tmp_path):
    vectors = np.random.default_rng(0).normal(size=(5, 16))
    save_weights(tmp_path / "bank.npz", {"names": ["é"]}, **packed(vectors))
    facts, arrays = load_weights(tmp_path / "bank.npz")
    assert facts["names"] == ["é"]
    assert np.allclose(arrays["vectors"] * arrays["scales"], vectors, atol=0.02)


def test_weights_for_another_encoder_are_refused(tmp_path):
    save_weights(tmp_path / "bank.npz", {"encoder": "other@1"})
    with pytest.raises(SeesayError, match="trained for the encoder other@1"):
        load_weights(tmp_path / "bank.npz")


def test_damaged_weights_say_so(tmp_path):
    path = tmp_path / "bank.npz"
    save_weights(path, {}, numbers=np.arange(99))
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(SeesayError, match="damaged"):
        load_weights(path)
