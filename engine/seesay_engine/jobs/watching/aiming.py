"""Finds the sides on which a camera's frame cuts text off."""

from collections.abc import Iterable

from seesay_engine.facts.reading import Paragraph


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
