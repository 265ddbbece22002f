"""Fits the probe: python -m seesay_training.short_texts.probe"""

import numpy as np

from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import SHIPPED, save_weights
from seesay_training.short_texts.examples import UNSEEN, VISIBLE, texts_in

_RIDGE = 0.3


def main() -> None:
    visible, unseen = texts_in(VISIBLE), texts_in(UNSEEN)
    vectors = encode_texts(Models(), visible + unseen)  # (texts, 768)
    wanted = np.array([1.0] * len(visible) + [-1.0] * len(unseen))
    centre = vectors.mean(0)
    rows = vectors - centre
    inverse = np.linalg.inv(rows @ rows.T + _RIDGE * np.eye(len(rows)))
    shares = inverse @ wanted
    left_out = wanted - shares / inverse.diagonal()
    print(f"Right when left out: {(left_out * wanted > 0).sum()} of {len(wanted)}")
    axis = (rows.T @ shares).astype(np.float32)
    save_weights(SHIPPED / "short_texts" / "probe.npz", {}, centre=centre, axis=axis)


if __name__ == "__main__":
    main()
