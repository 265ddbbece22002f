"""How near the encoder runs to this processor's rate on one large int8 matrix product."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.yardstick import SAMPLE, median_seconds
from seesay_engine.models.encoder.package import ENCODER, PICTURE_TOWER
from seesay_engine.models.encoder.picture_tower import PATCHES, WIDTH, PictureTower
from seesay_engine.models.graph import Graph
from seesay_engine.models.sessions import open_session
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.files import load_picture

_SIDE = 2048
_LAYERS, _SQUARES_A_LAYER = 12, 12


def main() -> None:
    values = np.random.default_rng(0).integers(0, 64, (_SIDE, _SIDE), np.uint8)
    graph = Graph()
    product = graph.op("MatMulInteger", "rows", values.astype(np.int8))
    with tempfile.TemporaryDirectory() as scratch:
        graph.save(
            path := Path(scratch, "product.onnx"),
            {"rows": (np.uint8, values.shape)},
            {"product": (product, (np.int32, values.shape))},
        )
        session = open_session(path)
        best = 2 * _SIDE**3 / median_seconds(lambda: session.run(None, {"rows": values}), 30)
    tower, image = PictureTower(Store().folder(ENCODER) / PICTURE_TOWER), load_picture(SAMPLE)
    seconds = median_seconds(lambda: tower.encode(image.preview), 20)
    # Only its int8 products count. Attention, norms and activations are overhead here.
    ours = 2 * _LAYERS * _SQUARES_A_LAYER * WIDTH**2 * PATCHES**2 / seconds
    print(f"One product: {best / 1e9:.0f} billion operations a second.")
    print(f"The encoder: {seconds * 1000:.0f} ms, {ours / 1e9:.0f} billion, {ours / best:.0%}.")


if __name__ == "__main__":
    main()
