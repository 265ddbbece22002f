"""Where in the picture a sentence is printed."""

from seesay_app.result import Line, Sentence
from seesay_engine.pictures.picture import WHOLE, Box, Picture, Place, around


def places_of(line: Line, sentence: Sentence, picture: Picture) -> list[Place]:
    """One for each printed line. A translation has none of the words, so its block is marked."""
    rows: list[Box] = []
    for word, start, _stop in line.places():
        if sentence.start.offset <= start < sentence.end.offset:
            if rows and rows[-1].top <= (word.box.top + word.box.bottom) / 2 <= rows[-1].bottom:
                rows[-1] = around([rows[-1], word.box])
            else:
                rows.append(word.box)
    block = getattr(line.fact, "place", WHOLE)
    whole_block = [block] if isinstance(block, Place) and block != WHOLE else []
    return [picture.place(row) for row in rows] or whole_block
