"""granite-docling's chat: it is shown a formula, and writes its LaTeX."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image
from tokenizers import Tokenizer

from seesay_engine.errors import ModelMissingError
from seesay_engine.models.answers.graphs import PICTURED, Graphs
from seesay_engine.models.answers.package import TOKENISER
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.maths.package import MATHS
from seesay_engine.models.sessions import LOAD_ERRORS
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.store import Store

_AROUND = "<fake_token_around_image>"
# The last tag is left open, since its ">" and the formula's first sign may be one token.
_AFTER = (
    f"{_AROUND}Convert formula to LaTeX.<|end_of_text|>\n"
    "<|start_of_role|>assistant<|end_of_role|><formula><loc_0><loc_0><loc_500><loc_500"
)
# A row of a matrix may repeat a few times, but no real formula repeats itself for this long.
_LEAST_REPEATS, _LEAST_LOOP_TOKENS = 4, 60


class Transcription(NamedTuple):
    latex: str
    least_chance: float  # of any of its tokens


class Transcriber:
    def __init__(self, store: Store) -> None:
        folder = store.folder(MATHS)
        try:
            self._graphs = Graphs(folder)
        except LOAD_ERRORS as error:
            raise ModelMissingError(words.damaged(MATHS), MATHS.name) from error
        self._tokeniser = Tokenizer.from_buffer((folder / TOKENISER).read_bytes())

    def transcribe(self, image: Image.Image, longest: int, tiles: int = 1) -> Transcription | None:
        """None if it loops, or has not ended after `longest` tokens."""
        stop = Stop()
        edges = pairwise(round(at * image.width / tiles) for at in range(tiles + 1))
        parts = [image.crop((left, 0, right, image.height)) for left, right in edges if tiles > 1]
        marks = [f"{_AROUND}<row_1_col_{at}>" for at in range(1, len(parts) + 1)]
        marks.append("\n\n" * bool(parts) + f"{_AROUND}<global-img>")
        pictures = [self._graphs.look(part, stop) for part in (*parts, image)]
        ids = self._ids("<|start_of_role|>user<|end_of_role|>")
        for mark, rows in zip(marks, pictures, strict=True):
            ids += self._ids(mark) + [PICTURED] * len(rows)
        ids += self._ids(_AFTER)
        chances, memory = self._graphs.read(ids, self._graphs.nothing, stop, pictures)
        ends = self._ids("</formula><|end_of_text|>")
        said: list[int] = []
        least = 1.0
        while (token := int(chances.argmax())) not in ends:
            said.append(token)
            least = min(least, float(chances[token]))
            if len(said) > longest or loops(said):
                return None
            chances, memory = self._graphs.read([token], memory, stop)
        return Transcription(self._tokeniser.decode(said).removeprefix(">"), least)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False).ids)


def loops(tokens: Sequence[int]) -> bool:
    """Whether they end in one run of tokens, said again and again."""
    for period in range(1, len(tokens) // _LEAST_REPEATS + 1):
        tail = tokens[-max(period * _LEAST_REPEATS, _LEAST_LOOP_TOKENS) :]
        if len(tail) >= _LEAST_LOOP_TOKENS and tail[period:] == tail[:-period]:
            return True
    return False
