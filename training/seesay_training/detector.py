"""Makes the int8 copy of PP-OCR's text detector: python -m seesay_training.detector PHOTOGRAPHS"""

import argparse
import random
import string
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import NodeProto, helper, numpy_helper
from onnxruntime import quantization
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from seesay_engine.models.ocr.detector import NETWORK
from seesay_engine.models.ocr.quicken import flushed
from seesay_engine.models.ocr.shipped import as_input, rapidocr_model

_GELU = "Div Erf Add Mul Mul".split()
_QUANTISED = "Conv Add Mul Relu Clip Concat MaxPool Resize GlobalAveragePool".split()
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_SAMPLES, _SIDE = 24, 320
_MOST_LOGIT = np.array(8, np.float32)  # beyond it, the heat is 0 or 255


def samples(photographs: Sequence[Path]) -> Iterator[Image.Image]:
    """Words of many sizes: in black on white, in white on black, in colours and on photographs."""
    draw = random.Random(0)
    for number in range(_SAMPLES):
        colours = tuple(tuple(draw.choices(range(256), k=3)) for _ in range(2))
        ground, ink = [(_WHITE, _BLACK), (_BLACK, _WHITE), colours, colours][number % 4]
        image = Image.new("RGB", (_SIDE, _SIDE), ground)
        if number % 4 == 3:
            image = Image.open(draw.choice(photographs)).convert("RGB").resize(image.size)
        top = 0
        while top < _SIDE:
            size = round(7 * 6 ** draw.random() ** 2)
            text = "".join(draw.choices(string.ascii_letters + string.digits + " " * 12, k=40))
            font = ImageFont.load_default(size)
            ImageDraw.Draw(image).text((draw.randrange(_SIDE // 2), top), text, ink, font)
            top += round(size * draw.uniform(1.1, 4))
        yield image.filter(ImageFilter.GaussianBlur(draw.choice((0, 0, 0.7))))


def simplified(original: Path, path: Path) -> onnx.ModelProto:
    """With biases folded into their layers, each GELU as one step, and a head that int8 can run."""
    model = onnx.version_converter.convert_version(onnx.load(original), 13)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    onnxruntime.InferenceSession(model.SerializeToString(), options)
    model = onnx.load(path)
    graph = model.graph
    weights = {tensor.name: flushed(tensor) for tensor in graph.initializer}
    head = [node.op_type for node in graph.node].index("ConvTranspose")
    nodes = [*_with_gelu(graph.node[:head]), *_head(graph.node[head:], weights)]
    used = [weights[name] for name in sorted({x for n in nodes for x in n.input} & weights.keys())]
    # The quantiser cannot infer types past a GELU.
    types = [
        helper.make_tensor_value_info(n.output[0], onnx.TensorProto.FLOAT, None) for n in nodes
    ]
    graph.CopyFrom(
        helper.make_graph(nodes, graph.name, graph.input, graph.output, used, value_info=types[:-1])
    )
    return model


def _with_gelu(nodes: Sequence[NodeProto]) -> Iterator[NodeProto]:
    while nodes:
        if [node.op_type for node in nodes[:5]] == _GELU:
            given, made = nodes[0].input[:1], nodes[4].output
            yield helper.make_node("Gelu", given, made, domain="com.microsoft")
            nodes = nodes[5:]
        else:
            yield nodes[0]
            nodes = nodes[1:]


def _head(nodes: Sequence[NodeProto], weights: dict[str, onnx.TensorProto]) -> list[NodeProto]:
    """Two transposed convolutions of 2 by 2 are two plain ones that give 4 by 4 channels."""
    first, bias, second, last = (
        numpy_helper.to_array(weights[node.input[1]]) for node in nodes if len(node.input) == 2
    )
    same = np.eye(2, dtype=np.float32)
    arrays = {
        "widen": np.einsum("aoij->ijoa", first).reshape(-1, len(first), 1, 1),
        "widen.bias": np.tile(bias.ravel(), 4),
        "pixels": np.einsum("okl,im,jn->ikjlmno", second[:, 0], same, same).reshape(16, -1, 1, 1),
        "pixels.bias": np.tile(last.ravel(), 16),
        "least": -_MOST_LOGIT,
        "most": _MOST_LOGIT,
    }
    weights |= {
        name: numpy_helper.from_array(np.asarray(array), name) for name, array in arrays.items()
    }
    return [
        helper.make_node("Conv", [nodes[0].input[0], "widen", "widen.bias"], ["wide"]),
        helper.make_node("Relu", ["wide"], ["active"]),
        helper.make_node("Conv", ["active", "pixels", "pixels.bias"], ["logits"]),
        helper.make_node("Clip", ["logits", "least", "most"], ["clipped"]),
        helper.make_node("Sigmoid", ["clipped"], ["heat"]),
        helper.make_node("DepthToSpace", ["heat"], nodes[-1].output, blocksize=4),
    ]


class _Feed(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, images: Iterator[Image.Image]) -> None:
        self._feeds = (as_input(np.asarray(image)) for image in images)

    def get_next(self) -> Any:
        return next(self._feeds, None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photographs", type=Path, help="a folder of COCO's training pictures")
    parser.add_argument("--out", type=Path, default=NETWORK)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "float.onnx")
        onnx.save(simplified(rapidocr_model("PP-OCRv6_det_small.onnx"), path), path)
        quantization.quantize_static(
            path,
            options.out,
            _Feed(samples(sorted(options.photographs.glob("*.jpg")))),
            op_types_to_quantize=_QUANTISED,
            per_channel=True,
            reduce_range=True,  # or x86 without VNNI overflows
            activation_type=quantization.QuantType.QUInt8,
            extra_options={"CalibMovingAverage": True},
        )


if __name__ == "__main__":
    main()
