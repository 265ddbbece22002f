"""SmolVLM's chat: it reads pictures and text once, and each question starts from there."""

import re
from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from seesay_engine.errors import ModelMissingError
from seesay_engine.models.answers.graphs import PICTURED, Floats, Graphs, Memory
from seesay_engine.models.answers.package import ANSWERS, TOKENISER
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.models.sessions import LOAD_ERRORS
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.store import Store

# In tokens. With five pictures and the longest reply, they stay within POSITIONS.
_LONGEST_QUESTION, _LONGEST_TEXT = 300, 1000
_RIVALS = 12
_BEFORE_A_POINT = re.compile(r"(\d|\b([A-Z]|Dr|Mrs?|Ms|St))$")  # which then ends no sentence
_AROUND = "<fake_token_around_image>"


class Network:
    def __init__(self, store: Store) -> None:
        folder = store.folder(ANSWERS)
        try:
            self.graphs = Graphs(folder)
        except LOAD_ERRORS as error:
            raise ModelMissingError(words.damaged(ANSWERS), ANSWERS.name) from error
        self._tokeniser = Tokenizer.from_buffer((folder / TOKENISER).read_bytes())
        self._opening, self._closing = self._ids("<|im_start|>User:"), self._ids(_AROUND)
        self._whole = self._ids(f"{_AROUND}<global-img>")
        self._tiles = [
            [self._ids(f"{_AROUND}<row_{row}_col_{column}>") for column in (1, 2, 3)]
            for row in (1, 2, 3)
        ]
        self._turn = self._ids("<end_of_utterance>\nAssistant:")
        self._ends = [self._turn[0], *self._ids("\n")]
        self._yes, self._no = (
            [self._ids(f" {form}")[0] for form in (word, word.title())] for word in ("yes", "no")
        )
        self._tokeniser.encode_special_tokens = True  # from here on, text is only text

    def begin(self, stop: Stop) -> Memory:
        """A chat with no picture."""
        return self.graphs.read(self._opening, self.graphs.nothing, stop)[1]

    def remember(self, whole: Floats, stop: Stop, tiles: Sequence[Sequence[Floats]] = ()) -> Memory:
        """Read a picture, after its rows of tiles if it has any."""
        ids, pictured = [*self._opening], [PICTURED] * len(whole)
        for number, (row, marks) in enumerate(zip(tiles, self._tiles, strict=False), 1):
            for mark in marks[: len(row)]:
                ids += mark + pictured
            ids += self._ids("\n\n" if number == len(tiles) else "\n")
        ids += self._whole + pictured + self._closing
        pictures = [*(tile for row in tiles for tile in row), whole]
        return self.graphs.read(ids, self.graphs.nothing, stop, pictures)[1]

    def with_text(self, memory: Memory, text: str, stop: Stop) -> Memory:
        """A memory of the picture and of what is printed in it."""
        ids = self._ids(f"Text in the image: {text}")[:_LONGEST_TEXT] + self._ids("\n") * 2
        return self.graphs.read(ids, memory.copy(len(ids)), stop)[1]

    def reply(self, memory: Memory, question: str, start: str, longest: int, stop: Stop) -> Reply:
        """The likeliest words after `start`, up to the end of a sentence or `longest` tokens."""
        ids = self._ids(question)[-_LONGEST_QUESTION:] + self._turn
        chances, memory = self.graphs.read(ids + self._ids(f" {start}".rstrip()), memory, stop)
        yes, no = float(chances[self._yes].sum()), float(chances[self._no].sum())
        said: list[int] = []
        steps: list[float] = []
        text = ""
        while True:
            piece, token, chance = self._likeliest(
                chances, may_go_on=bool(_BEFORE_A_POINT.search(text))
            )
            steps.append(chance)
            said += [token] if piece else []
            text = self._tokeniser.decode(said).strip()
            # What follows a yes or a no is never used, and would cost a step.
            whole = not piece or said in ([each] for each in self._yes + self._no)
            if whole or len(said) >= longest:
                return Reply(text.removesuffix("."), tuple(steps), yes, no, whole)
            chances, memory = self.graphs.read([token], memory, stop)

    def is_name(self, word: str) -> bool:
        """Whether it is mostly written with a capital: commoner spellings got earlier tokens."""
        small, capital = (self._ids(f" {form}") for form in (word.lower(), word.title()))
        return len(capital) < len(small) or (len(small) == len(capital) == 1 and capital < small)

    def _likeliest(self, chances: Floats, *, may_go_on: bool) -> tuple[str, int, float]:
        """A piece of text, which is empty at the end, its token, and the chance of any spelling."""
        best = np.argpartition(-chances, _RIVALS)[:_RIVALS]
        pieces: dict[str, tuple[int, float]] = {}
        for token in map(int, best[np.argsort(-chances[best])]):
            piece = "" if token in self._ends else self._tokeniser.decode([token]).lower()
            piece = "" if piece == "." and not may_go_on else piece
            first, chance = pieces.get(piece, (token, 0.0))
            pieces[piece] = (first, chance + float(chances[token]))
        piece = max(pieces, key=lambda each: pieces[each][1])
        return piece, *pieces[piece]

    def _ids(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False).ids)
