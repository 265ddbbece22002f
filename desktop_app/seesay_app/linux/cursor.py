"""The pictures at a screen reader's reading cursor, as far as a page's caret tells.

Orca moves the caret only through text. On a picture it leaves the caret on the line that it came
from, so the pictures right under and over that line are the ones that it can be on.
"""

from collections.abc import Sequence
from contextlib import suppress

from jeepney import DBusErrorResponse

from seesay_app.linux import tree
from seesay_app.linux.tree import Node
from seesay_engine.pictures.picture import Box

_SECONDS = 3
_DOCUMENTS = (82, 94, 95, 96)
_EMBEDDED = "\ufffc"
_SMALLEST = 24  # pixels; anything less is a bullet or a spacer
_GAP = 80  # pixels, which margins seldom pass
_ALL, _ANY, _IN_ORDER, _MOST_PICTURES = 1, 2, 1, 500


def way_to_focus(window: Node) -> tuple[Node, ...]:
    found: tuple[Node, ...] = ()
    for way, state in window.showing(_SECONDS):
        if found and way[: len(found)] != found:
            break  # only a control inside the one found can be more exact
        # Chromium's hidden pop-ups claim the focus too.
        if state & tree.FOCUSED and min((box := way[-1].box()).width, box.height) > 0:
            found = way
    return found


def page_in(way: Sequence[Node]) -> Node | None:
    return next((node for node in reversed(way) if node.role() in _DOCUMENTS), None)


def picture_in(node: Node) -> Node | None:
    """The node itself, or the one picture in a link or a button."""
    role = node.role()
    if role == tree.IMAGE:
        return node
    inside = [] if role in _DOCUMENTS else _pictures(node)
    filling = len(inside) == 1 and 2 * inside[0][1].height > node.box().height
    return inside[0][0] if filling else None


def caret_in(page: Node) -> tuple[Node, int] | None:
    """The innermost node that holds the caret, and its offset there."""
    node, found = page, None
    with suppress(DBusErrorResponse):  # a picture has no text, and so is the end of the way
        while (offset := node.get("Text", "CaretOffset")) >= 0:
            found = node, offset
            if node.ask("Text.GetText", "ii", offset, offset + 1) != _EMBEDDED:
                break
            index = node.ask("Hypertext.GetLinkIndex", "i", offset)
            link = node.other(node.ask("Hypertext.GetLink", "i", index))
            node = node.other(link.ask("Hyperlink.GetObject", "i", 0))
            found = node, 0
    return found


def pictures_near(page: Node, node: Node, offset: int) -> list[Node]:
    """The likeliest first."""
    block, view = node.box(), page.box()
    _, top, _, height = node.ask_all("Text.GetCharacterExtents", "iu", offset, 0)
    top, height = (top, height) if height > 0 else (block.top, block.height)
    pictures = _pictures(page)
    if top + height < view.top or top > view.bottom:
        # Jumping to a picture scrolls it to the top, and leaves the caret out of sight.
        shown = [each for each in pictures if view.top - _SMALLEST < each[1].top < view.bottom]
        return [picture for picture, _ in sorted(shown, key=lambda each: each[1].top)]
    pictures = [
        each for each in pictures if each[1].left < block.right and block.left < each[1].right
    ]
    under, over, bottom = [], [], top + height
    for picture, box in sorted(pictures, key=lambda each: (each[1].top, each[1].left)):
        if box.bottom > top and box.top < bottom + _GAP:
            under.append(picture)
            bottom = max(bottom, box.bottom)
    for picture, box in sorted(pictures, key=lambda each: (-each[1].bottom, each[1].left)):
        if picture not in under and box.top < top < box.bottom + _GAP:
            over.append(picture)
            top = box.top
    return under + over


def _pictures(node: Node) -> list[tuple[Node, Box]]:
    """All that are inside a node, on show or not."""
    rule: tuple[object, ...] = (
        [0, 0],
        _ALL,
        {},
        _ALL,
        [1 << tree.IMAGE, 0, 0, 0],
        _ANY,
        [],
        _ALL,
        False,
    )
    found = []
    with suppress(DBusErrorResponse):  # not every toolkit can search its tree
        signature = "(aiia{ss}iaiiasib)uib"
        for each in node.ask(
            "Collection.GetMatches", signature, rule, _IN_ORDER, _MOST_PICTURES, True
        ):
            found.append((node.other(each), node.other(each).box()))
    return [(picture, box) for picture, box in found if min(box.width, box.height) >= _SMALLEST]
