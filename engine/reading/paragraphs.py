"""Makes a block's lines into the paragraph that is heard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from engine.pictures.picture import around
from engine.reading.blocks import Block
from engine.reading.facts import Paragraph
from engine.reading.lines import Line
from engine.reading.strips import Rect
from engine.reading.text import CELL_BREAK, LEADER, join_lines

_LINES_IN_PART = 12
_BULLETS = tuple("•◦▪■●○‣·")


def _paragraph(block: Block, cells: Sequence[Sequence[Line]]) -> Iterator[Paragraph]:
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
        block.line_height,
        "toolbar" if block.toolbar else "content",
    )


def paragraphs_of(
    block: Block, line: Callable[[int], Line], *, hurry: bool = False
) -> Iterator[Paragraph]:
    """Read a block. In a `hurry`, its first sentences are yielded without waiting for the rest."""
    if len(block.cells) > 1:
        yield from _paragraph(block, [[line(index) for index in cell] for cell in block.cells])
        return
    held: list[Line] = []
    places = [block.places[index] for index in block.lines]
    for number, index in enumerate(block.lines):
        latest = line(index)
        if held and (_has_leader(held[-1]) or _ended_by_choice(places, number - 1, latest)):
            yield from _paragraph(block, [held])
            held, hurry = [], False
        words = latest.words
        before = held[-1].words[-1].text if held and held[-1].words else ""
        pairs = pairwise([before, *(word.text for word in words)])
        ends = [at for at, pair in enumerate(pairs) if _ends_sentence(*pair)]
        held.append(latest)
        if ends and number + 2 < len(places) and (hurry or len(held) >= _LINES_IN_PART):
            held[-1] = replace(latest, words=words[: ends[-1]])
            yield from (replace(part, continues=True) for part in _paragraph(block, [held]))
            held, hurry = [replace(latest, words=words[ends[-1] :])], False
    yield from _paragraph(block, [held])


def _has_leader(line: Line) -> bool:
    return bool(LEADER.search("".join(word.text for word in line.words)))


def _ended_by_choice(places: Sequence[Rect], number: int, following: Line) -> bool:
    """Whether the next line starts an item, or with a word that would have fitted on this one."""
    this, below = places[number : number + 2]
    if not following.words or below.middle - this.middle < this.height / 3:
        return False
    if following.words[0].text.startswith(_BULLETS):
        return True
    letter = below.width / sum(len(word.text) + 1 for word in following.words)
    room = max(place.right for place in places[max(0, number - 2) : number + 4]) - this.right
    return room > (1.2 * len(following.words[0].text) + 3) * letter


def _ends_sentence(word: str, following: str) -> bool:
    # A short word with a capital, such as "Mrs.", is an abbreviation.
    whole = len(word) > 5 or (len(word) > 3 and word.islower() and "." not in word[:-1])
    return whole and word.endswith((".", "!", "?")) and following[0].isupper()
