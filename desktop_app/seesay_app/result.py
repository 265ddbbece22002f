"""The answer to one request, which grows as its parts arrive."""

import time
from dataclasses import dataclass, field

from seesay_app.capture.shot import Shot
from seesay_engine.facts.reading import Word
from seesay_engine.telling.narration import Utterance


@dataclass(frozen=True)
class Line:
    utterances: tuple[Utterance, ...]
    words: tuple[Word, ...] = ()  # those of its words that were read from the picture

    @property
    def text(self) -> str:
        return " ".join(utterance.text for utterance in self.utterances)


@dataclass
class Result:
    title: str = ""
    shot: Shot | None = None
    lines: list[Line] = field(default_factory=list)
    unread: bool = False  # the picture has more text than was said
    recorded: bool = False  # it is in the history, or does not belong there
    made: float = field(default_factory=time.monotonic)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def word_at(self, position: int) -> Word | None:
        """The word of the picture that is at, or ends at, a position in `text`."""
        for line in self.lines:
            text, end, ending_here = line.text, 0, None
            for word in line.words if 0 <= position <= len(text) else ():
                if (start := text.find(word.text, end)) >= 0:
                    end = start + len(word.text)
                    if start <= position < end:
                        return word
                    ending_here = word if position == end else ending_here
            if ending_here:
                return ending_here
            position -= len(text) + 1
        return None
