"""What is new on a screen since an earlier picture of it, and only that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import ImageChops

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.screen import TICKS, Closed, Control, InFront, Program
from seesay_engine.jobs.look import look
from seesay_engine.pictures.boxes import grown, share
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.paragraphs import paragraphs_of
from seesay_engine.recognisers.screen.controls import named
from seesay_engine.recognisers.screen.icons import without_icons
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.layers import layers_of
from seesay_engine.scene.screen.marks import Mark, marks_of

MOST_LETTERS = 300  # more would leave the narration far behind the scene
_SOME = 0.1  # of a line
_SHADOW = 8  # pixels round a dialog in which the lines behind it are misread
_VISIBLE = 24  # grey levels


def changes(before: Scene, after: Scene, but: Sequence[Box] = ()) -> Iterator[Fact]:
    """Text in the boxes `but` is left out."""
    (old, was), (new, now) = _front(before), _front(after)
    yield from [new] if new and new != old else ()
    if now and not (was and _gist(was) == _gist(now)):
        # A dialog that only counts on is not said whole each time.
        if not (was and _is_much_the_same(was, now)):
            yield now
            return
    elif was and not now and (layers_of(before) or old != new):
        # What it covered is no news, but a dialog's own window may have given way to another.
        yield Closed(was.kind)
        if (layers := layers_of(before)) and before.picture.image.size == after.picture.image.size:
            yield from _new_text(before, after, but=[grown(layers.popup.box, _SHADOW), *but])
        return
    before, after = (front.front if (front := layers_of(one)) else one for one in (before, after))
    set_anew = list(_set_anew(before, after))
    yield from set_anew
    yield from _new_text(before, after, but=[*but, *(control.box for control in set_anew)])


def _front(scene: Scene) -> tuple[Program | None, InFront | None]:
    facts = list(look(scene, "front"))
    program = next((fact for fact in facts if isinstance(fact, Program)), None)
    return program, next((fact for fact in facts if isinstance(fact, InFront)), None)


def _gist(front: InFront) -> list[str]:
    buttons = (each.name for each in front.controls if each.role in ("button", "menu item"))
    return [*(paragraph.text for paragraph in front.message.paragraphs), *buttons]


def _is_much_the_same(was: InFront, now: InFront) -> bool:
    old, new = _gist(was), _gist(now)
    same_buttons = old[len(was.message.paragraphs) :] == new[len(now.message.paragraphs) :]
    return same_buttons and len(now.message.paragraphs) > 1 and len(set(new) - set(old)) == 1


def _set_anew(before: Scene, after: Scene) -> Iterator[Control]:
    """Ticks that have turned, and the tab or row that is now selected."""

    def is_new(mark: Mark) -> bool:
        same = (m for m in marks_of(before) if m.role == mark.role and share(mark.box, m.box) > 0.6)
        states = [each.on for each in same]
        if mark.role in TICKS and mark.role != "radio button":
            return mark.on is not None and bool(states) and mark.on not in states
        return bool(mark.on) and True not in states and (bool(states) or mark.role == "row")

    if before.picture.image.size == after.picture.image.size:
        stated = [mark for mark in marks_of(after) if mark.on is not None]
        yield from named(after, [mark for mark in stated if is_new(mark)])


def _new_text(before: Scene, after: Scene, but: Sequence[Box]) -> Iterator[Paragraph]:
    """Only the lines whose pixels differ are read, in either picture."""
    first, second = before.picture.image, after.picture.image
    if first.size == second.size:
        changed = np.asarray(ImageChops.difference(first, second).convert("L")) > _VISIBLE
    else:
        changed = np.ones((max(first.height, second.height), max(first.width, second.width)), bool)

    def text_of(scene: Scene) -> Iterator[Paragraph]:
        page = scene.page
        boxes = [strip.box(scene.picture.image.size) for strip in page.strips]
        touched = [
            changed[top:bottom, left:right].any()
            and not any(share(boxes[at], box) > _SOME for box in but)
            for at, (left, top, right, bottom) in enumerate(boxes)
        ]
        passages = []
        for passage in page.passages:
            cells = [new for cell in passage.cells if (new := [at for at in cell if touched[at]])]
            if cells and not passage.toolbar:
                # A row makes sense only whole, but a paragraph may have gained one line.
                row = len(passage.cells) == len(passage.lines)
                passages.append(passage if row else replace(passage, cells=cells))
        with page.reading(passages) as line:
            for passage in passages:
                for paragraph in paragraphs_of(passage, line):
                    yield from without_icons(scene, paragraph)

    known, letters = Counter(paragraph.text for paragraph in text_of(before)), 0
    for paragraph in text_of(after):
        known[paragraph.text] -= 1
        if known[paragraph.text] < 0:
            yield replace(paragraph, continues=False)
            if (letters := letters + len(paragraph.text)) > MOST_LETTERS:
                return
