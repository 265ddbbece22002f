"""Makes a passage's lines into the paragraph that is heard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.text import CELL_BREAK, LEADER, join_lines
from seesay_engine.pictures.picture import around
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.layout.passages import Passage
from seesay_engine.reading.recognition.transcript import Transcript

_LINES_IN_PART = 12
_BULLETS = tuple("•◦▪■●○‣·◉☐☑☒□")


def _paragraph(passage: Passage, cells: Sequence[Sequence[Transcript]]) -> Iterator[Paragraph]:
    lines = [line for cell in cells for line in cell if line.words]
    texts = (join_lines(line.words for line in cell) for cell in cells)
    if not (text := CELL_BREAK.join(filter(None, texts))):
        return
    words = tuple(word for line in lines for word in line.words)
    yield Paragraph(
        text,
        around(word.box for word in words),
        words,
        fmean((line.confidence for line in lines), [len(line.words) for line in lines]),
        passage.line_height,
        "toolbar" if passage.toolbar else "content",
    )


def paragraphs_of(
    passage: Passage, line: Callable[[int], Transcript], *, hurry: bool = False
) -> Iterator[Paragraph]:
    """Read a passage. In a `hurry`, its first sentences come without waiting for the rest."""
    if len(passage.cells) > 1:
        yield from _paragraph(passage, [[line(index) for index in cell] for cell in passage.cells])
        return
    held: list[Transcript] = []
    places = [passage.places[index] for index in passage.lines]
    for number, index in enumerate(passage.lines):
        latest = line(index)
        if held and (_has_leader(held[-1]) or _ended_by_choice(places, number - 1, latest)):
            yield from _paragraph(passage, [held])
            held, hurry = [], False
        words = latest.words
        before = held[-1].words[-1].text if held and held[-1].words else ""
        pairs = pairwise([before, *(word.text for word in words)])
        ends = [at for at, pair in enumerate(pairs) if ends_sentence(*pair)]
        held.append(latest)
        # Text with no full stops must come out too.
        if not ends and len(held) >= (_LINES_IN_PART // 3 if hurry else 2 * _LINES_IN_PART):
            ends = [len(words) - 1] if words[1:] else []
        if ends and number + 2 < len(places) and (hurry or len(held) >= _LINES_IN_PART):
            held[-1] = replace(latest, words=words[: ends[-1]])
            yield from (replace(part, continues=True) for part in _paragraph(passage, [held]))
            held, hurry = [replace(latest, words=words[ends[-1] :])], False
    yield from _paragraph(passage, [held])


def _has_leader(line: Transcript) -> bool:
    return bool(LEADER.search("".join(word.text for word in line.words)))


def _ended_by_choice(places: Sequence[Rect], number: int, following: Transcript) -> bool:
    """Whether the next line starts an item, or with a word that would have fitted on this one."""
    this, below = places[number : number + 2]
    if not following.words or below.middle - this.middle < this.height / 3:
        return False
    if following.words[0].text.startswith(_BULLETS):
        return True
    letter = below.width / sum(len(word.text) + 1 for word in following.words)
    room = max(place.right for place in places[max(0, number - 2) : number + 4]) - this.right
    return room > (1.2 * len(following.words[0].text) + 3) * letter


def ends_sentence(word: str, following: str) -> bool:
    # A short word with a capital, such as "Mrs.", is an abbreviation.
    whole = len(word) > 5 or (len(word) > 3 and word.islower() and "." not in word[:-1])
    return whole and word.endswith((".", "!", "?")) and following[0].isupper()
