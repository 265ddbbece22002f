"""Runs the tower and the decoder of any model with SmolVLM's architecture, whatever its sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import numpy_helper
from PIL import Image

from seesay_engine.models.answers.package import DECODER, TOWER
from seesay_engine.models.answers.reply import Stop, StoppedError
from seesay_engine.models.answers.sizes import HEAD_SIZE, SIDE, rotary_tables
from seesay_engine.models.sessions import LOAD_ERRORS, Session, open_session

Floats = NDArray[np.float32]

POSITIONS = 4096  # the pictures, the text, a question and its answer
PICTURED = -1  # the id of a token that comes from the tower
# Attention fills a whole square for the tokens of one run, though it needs only half.
_MOST_TOKENS_A_RUN = 192
_SPARE_POSITIONS = 64  # most questions and their answers fit, so the cache is seldom copied


@dataclass(frozen=True, eq=False)
class Memory:
    """The decoder's keys and values for the `length` tokens that it has read.

    Reading on writes into the same cache, past `length`. So a memory stays good, but only the
    latest of those that were read on from it does. `copy` one that must last.
    """

    cache: Floats  # (2 * layers, 1, key heads, positions, HEAD_SIZE)
    length: int = 0

    def copy(self, room: int = 0) -> "Memory":
        *outer, _, size = self.cache.shape
        cache = np.zeros((*outer, self.length + room + _SPARE_POSITIONS, size), np.float32)
        cache[..., : self.length, :] = self.cache[..., : self.length, :]
        return Memory(cache, self.length)


def _lengthened(decoder: Path) -> bytes:
    """The graph with room for POSITIONS. Stored ones have less, and need no new download."""
    model = onnx.load(decoder, load_external_data=False)
    attention = next(node for node in model.graph.node if node.op_type == "GroupQueryAttention")
    tables = dict(zip(attention.input[-2:], rotary_tables(POSITIONS), strict=True))
    for weight in model.graph.initializer:
        if weight.name in tables:
            weight.CopyFrom(numpy_helper.from_array(tables[weight.name], weight.name))
    return bytes(model.SerializeToString())


class Graphs:
    def __init__(self, folder: Path) -> None:
        self._tower = open_session(folder / TOWER, arena=False)
        self._decoder = open_session(folder / DECODER, graph=_lengthened(folder / DECODER))
        _ids, picture, _length, *self._pasts = self._decoder.get_inputs()
        self._width = picture.shape[2]
        shape = (len(self._pasts), 1, self._pasts[0].shape[1], 0, HEAD_SIZE)
        self.nothing = Memory(np.zeros(shape, np.float32))

    def look(self, image: Image.Image, stop: Stop) -> Floats:
        """The 64 rows that stand for a picture."""
        pixels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS, reducing_gap=3))
        rows: Floats = _run(self._tower.run, stop, None, {"pixels": pixels})[0][0]
        return rows

    def read(
        self, ids: Sequence[int], memory: Memory, stop: Stop, pictures: Sequence[Floats] = ()
    ) -> tuple[Floats, Memory]:
        """The chance of each next token. The rows of `pictures` stand for the PICTURED ids."""
        if memory.length + len(ids) > memory.cache.shape[3]:
            memory = memory.copy(len(ids))
        tokens = np.array(ids, np.int64)
        rows = np.zeros((len(ids), self._width), np.float32)
        if pictures:
            rows[tokens == PICTURED] = np.concatenate(pictures)
        for part in np.array_split(np.arange(len(ids)), -(-len(ids) // _MOST_TOKENS_A_RUN)):
            memory = Memory(memory.cache, memory.length + len(part))
            logits = self._step(tokens[None, part], rows[None, part], memory, stop)
        odds = np.exp(logits - logits.max())
        return odds / odds.sum(), memory

    def _step(self, ids: NDArray[np.int64], rows: Floats, memory: Memory, stop: Stop) -> Floats:
        """With one buffer as both past and present, attention does not copy the cache."""
        session: Session = self._decoder
        binding, length = session.io_binding(), np.array(memory.length, np.int32)
        for name, value in (("ids", ids), ("picture", rows), ("length", length)):
            binding.bind_cpu_input(name, value)
        binding.bind_output("logits")
        for past, cache in zip(self._pasts, memory.cache, strict=True):
            buffer = ("cpu", 0, np.float32, cache.shape, cache.ctypes.data)
            binding.bind_input(past.name, *buffer)
            binding.bind_output(f"new_{past.name}", *buffer)
        _run(session.run_with_iobinding, stop, binding)
        logits: Floats = binding.get_outputs()[0].numpy()[0].copy()
        return logits


def _run(run: Any, stop: Stop, *given: Any) -> Any:
    options = onnxruntime.RunOptions()
    options.log_severity_level = 4
    stop.on_stop = lambda: setattr(options, "terminate", True)
    stop.check()
    try:
        return run(*given, options)
    except (*LOAD_ERRORS, RuntimeError) as error:
        if stop.stopped:
            raise StoppedError from error
        raise
