"""Works out how to move a thing, so that the camera sees all that matters of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Paragraph
from seesay_engine.pictures.picture import Picture, Place
from seesay_engine.recognisers.hand.banknotes import Banknotes
from seesay_engine.recognisers.hand.codes import Code
from seesay_engine.recognisers.hand.displays import Display
from seesay_engine.recognisers.hand.scanning import glimpse
from seesay_engine.recognisers.hand.unread_code import UnreadCode
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.scene import Scene

Move = Literal["nearer", "further", "left", "right", "up", "down", "glare", "over", "again"]

# Shares of the picture.
_EDGE, _SMALL, _GLARING = 0.06, 0.25, 0.04
_BURNT = 250


@dataclass(frozen=True)
class Hint(Fact):
    """Left and right are the user's, before a camera that faces them."""

    move: Move


def hint_for(scene: Scene, facts: Sequence[Fact]) -> Hint | None:
    """None, unless a code, a display or a note was seen and could not be read for sure."""
    for fact in facts:
        place = None
        match fact:
            case Banknotes(notes=notes) if all(note.hedged for note in notes):
                return Hint("over")
            case Display(rows=rows, partial=partial) if partial or not all(
                r.clear for r, _ in rows
            ):
                place = next((place for row, place in rows if not row.clear), None)
            case Code(symbol=symbol) if not symbol.sure:
                place = symbol.place
            case UnreadCode():
                place = glimpse(scene.picture.image)
            case _:
                continue
        # A webcam cannot focus on what is very near.
        otherwise: Move = "further" if "blurred" in flaws_of(scene) else "again"
        return Hint((move_for(scene.picture, place) if place else None) or otherwise)
    return None


def move_for(picture: Picture, place: Place) -> Move | None:
    gaps: dict[Move, float] = {
        "left": place.left,
        "right": 1 - place.right,
        "down": place.top,
        "up": 1 - place.bottom,
    }
    if cut := [move for move, gap in gaps.items() if gap < _EDGE]:
        return "further" if cut[:2] == ["left", "right"] or cut[-2:] == ["down", "up"] else cut[0]
    if max(place.right - place.left, place.bottom - place.top) < _SMALL:
        return "nearer"
    grey = np.asarray(picture.preview.convert("L"))
    top, bottom = (round(edge * grey.shape[0]) for edge in place[1::2])
    left, right = (round(edge * grey.shape[1]) for edge in place[::2])
    burnt = grey[top : bottom + 1, left : right + 1] > _BURNT
    # White paper is burnt out all over, and glare only in a patch.
    return "glare" if burnt.mean() > max(_GLARING, 3 * (grey > _BURNT).mean()) else None


def cut_sides(paragraphs: Iterable[Paragraph], size: tuple[int, int]) -> list[str]:
    width, height = size
    found: dict[str, None] = {}
    for paragraph in paragraphs:
        box = paragraph.box
        # A cut line may end at a space, so nearly touching counts.
        near = paragraph.line_height / 2
        gaps = {
            "left": box.left,
            "right": width - box.right,
            "top": box.top,
            "bottom": height - box.bottom,
        }
        found |= {side: None for side, gap in gaps.items() if gap < near}
    return list(found)
