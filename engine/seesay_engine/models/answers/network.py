"""Runs SmolVLM: it looks at a picture once, and each question starts from what it then held."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from PIL import Image
from tokenizers import Tokenizer

from seesay_engine.errors import ModelMissingError
from seesay_engine.models.answers import package
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.answers.reply import Reply, Stop, StoppedError
from seesay_engine.models.answers.sizes import HEAD_SIZE, KEY_HEADS, LAYERS, SIDE, WIDTH
from seesay_engine.models.sessions import LOAD_ERRORS, Session, open_session
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.store import Store

Floats = NDArray[np.float32]

_CACHES = [f"{part}{index}" for index in range(LAYERS) for part in ("keys", "values")]
_NO_PICTURE = np.zeros((1, 1, WIDTH), np.float32)
_LONGEST_QUESTION = 300  # tokens
_RIVALS = 12


@dataclass(frozen=True, eq=False)
class Memory:
    """The decoder's keys and values for all that it has read."""

    caches: Sequence[Floats]


class Network:
    def __init__(self, store: Store) -> None:
        folder = store.folder(ANSWERS)
        try:
            self._tower = open_session(folder / package.TOWER, arena=False)
            self._decoder = open_session(folder / package.DECODER)
        except LOAD_ERRORS as error:
            raise ModelMissingError(words.damaged(ANSWERS), ANSWERS.name) from error
        self._tokeniser = Tokenizer.from_buffer((folder / package.TOKENISER).read_bytes())
        self._before = self._ids("<|im_start|>User:<fake_token_around_image><global-img>")
        self._after = self._ids("<fake_token_around_image>")
        self._turn = self._ids("<end_of_utterance>\nAssistant:")
        self._ends = [self._turn[0], *self._ids("\n")]
        self._yes, self._no = (
            [self._ids(f" {form}")[0] for form in (word, word.title())] for word in ("yes", "no")
        )
        self._tokeniser.encode_special_tokens = True  # from here on, text is only text

    def look(self, image: Image.Image, stop: Stop) -> Floats:
        """The 64 tokens that stand for a picture."""
        pixels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS, reducing_gap=3))
        tokens: Floats = _run(self._tower, {"pixels": pixels}, stop)[0]
        return tokens

    def remember(self, tokens: Floats, stop: Stop) -> Memory:
        ids = [*self._before, *[-1] * tokens.shape[1], *self._after]
        rows = np.pad(tokens, ((0, 0), (len(self._before), len(self._after)), (0, 0)))
        nothing = Memory([np.zeros((1, KEY_HEADS, 0, HEAD_SIZE), np.float32)] * len(_CACHES))
        return self._read(ids, nothing, stop, rows)[1]

    def reply(self, memory: Memory, question: str, start: str, longest: int, stop: Stop) -> Reply:
        """The likeliest words after `start`, up to the end of a sentence or `longest` tokens."""
        ids = self._ids(question)[-_LONGEST_QUESTION:] + self._turn
        chances, memory = self._read(ids + self._ids(f" {start}".rstrip()), memory, stop)
        yes, no = float(chances[self._yes].sum()), float(chances[self._no].sum())
        said: list[int] = []
        steps: list[float] = []
        text = ""
        while True:
            piece, token, chance = self._likeliest(chances, after_figure=text[-1:].isdigit())
            steps.append(chance)
            said += [token] if piece else []
            text = self._tokeniser.decode(said).strip()
            # What follows a yes or a no is never used, and would cost a step.
            whole = not piece or said in ([each] for each in self._yes + self._no)
            if whole or len(said) >= longest:
                return Reply(text.removesuffix("."), tuple(steps), yes, no, whole)
            chances, memory = self._read([token], memory, stop)

    def is_name(self, word: str) -> bool:
        """Whether it is mostly written with a capital: commoner spellings got earlier tokens."""
        small, capital = (self._ids(f" {form}") for form in (word.lower(), word.title()))
        return len(capital) < len(small) or (len(small) == len(capital) == 1 and capital < small)

    def _likeliest(self, chances: Floats, *, after_figure: bool) -> tuple[str, int, float]:
        """A piece of text, which is empty at the end, its token, and the chance of any spelling."""
        best = np.argpartition(-chances, _RIVALS)[:_RIVALS]
        pieces: dict[str, tuple[int, float]] = {}
        for token in map(int, best[np.argsort(-chances[best])]):
            piece = "" if token in self._ends else self._tokeniser.decode([token]).lower()
            piece = "" if piece == "." and not after_figure else piece
            first, chance = pieces.get(piece, (token, 0.0))
            pieces[piece] = (first, chance + float(chances[token]))
        piece = max(pieces, key=lambda each: pieces[each][1])
        return piece, *pieces[piece]

    def _read(
        self, ids: list[int], memory: Memory, stop: Stop, picture: Floats = _NO_PICTURE
    ) -> tuple[Floats, Memory]:
        length = np.array(memory.caches[0].shape[2] + len(ids), np.int32)
        inputs = {"ids": np.array([ids], np.int64), "picture": picture, "length": length}
        past = dict(zip(_CACHES, memory.caches, strict=True))
        logits, *caches = _run(self._decoder, inputs | past, stop)
        odds = np.exp(logits[0] - logits.max())
        return odds / odds.sum(), Memory(caches)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False).ids)


def _run(session: Session, inputs: dict[str, Any], stop: Stop) -> Any:
    options = onnxruntime.RunOptions()
    options.log_severity_level = 4
    stop.on_stop = lambda: setattr(options, "terminate", True)
    stop.check()
    try:
        return session.run(None, inputs, options)
    except LOAD_ERRORS as error:
        if stop.stopped:
            raise StoppedError from error
        raise
