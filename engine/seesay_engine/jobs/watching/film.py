"""Follows a film on the screen: where it plays, and each new scene and subtitle, once."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image, ImageChops

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.look import look
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.pictures.boxes import area, overlap
from seesay_engine.pictures.picture import Box, around
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene

_LEAST_SHARE = 0.15  # of the window: a web page's player fills a third or more
_LEAST_MOTION = 0.1  # of the film's pixels, which no typing or notification reaches
_STILL_LOOKS = 20  # after which it counts as paused
_BLOCK = 8  # pixels
_ABOVE_SUBTITLES = 0.8
# On six clips, frames of one shot were 0.87 to 0.99 alike, and of two shots 0.57 to 0.87.
_SAME_SCENE = 0.85
_SCENES_KEPT = 8  # so that a dialogue's cuts back and forth are not news
_MOST_MISREAD = 0.15  # of a line's letters
_LINES_KEPT = 2  # looks, since a line may be missed in one
_BAR_LEVEL, _TALLEST_BAR = 16, 0.3


class Film:
    def __init__(self) -> None:
        self.box: Box | None = None
        self.lines: list[Paragraph] = []  # on show, placed in the whole frame
        self._still = _STILL_LOOKS
        self._shown: deque[list[Paragraph]] = deque(maxlen=_LINES_KEPT)
        self._scenes: deque[tuple[Floats, str]] = deque(maxlen=_SCENES_KEPT)

    @property
    def playing(self) -> bool:
        return self._still < _STILL_LOOKS

    def follow(self, before: Scene | None, scene: Scene) -> None:
        """Find where the film is, or a large photograph, which is how a film begins."""
        image = scene.picture.image
        same_size = before and before.picture.image.size == image.size
        moved = _moved(before.picture.image, image) if before and same_size else None
        known = self.box if same_size else None
        self.box = next(self._places(scene, known, moved), None)
        if self.box and moved is not None and _motion(moved, self.box) > _LEAST_MOTION:
            self._still = 0
        else:
            self._still = self._still + 1 if self.box and known else _STILL_LOOKS

    def rest(self) -> None:
        """For a frame like the one before."""
        self._still += 1

    def subtitles(self, scene: Scene) -> Iterator[Paragraph]:
        """What they say that they did not in the last frames."""
        box = self.box or Box(0, 0, *scene.picture.image.size)
        box = _with_bar(scene.picture.image, box)
        self.lines = [
            replace(line, box=Box(*map(sum, zip(line.box, box[:2] * 2, strict=True))))
            for line in look(Scene(scene.models, scene.picture.crop(box)), "subtitles")
            if isinstance(line, Paragraph)
        ]
        earlier = [line for lines in self._shown for line in lines]
        self._shown.append(self.lines)
        if new := [text for line in self.lines if (text := _unheard(line, earlier))]:
            whole = around(line.box for line in self.lines)
            yield replace(self.lines[0], text=" ".join(new), box=whole)

    def new_scene(self, scene: Scene) -> Iterator[Fact]:
        """A scene that is hard to make out waits for a better frame."""
        if not self.box:
            return
        view = scene.once(_view, self.box)
        vector = view.encoding.vector
        if any(vector @ told > _SAME_SCENE for told, _text in self._scenes):
            return
        for fact in look(view, "caption"):
            if isinstance(fact, Caption) and not (self.playing and fact.certainty == "unsure"):
                if all(fact.text != text for _told, text in self._scenes):
                    yield fact
                self._scenes.append((vector, fact.text))

    def _places(self, scene: Scene, known: Box | None, moved: Image.Image | None) -> Iterator[Box]:
        whole = Box(0, 0, *scene.picture.image.size)
        moving = _largest_part(moved, whole) if moved else None
        if known:
            box = around([known, moving]) if moving and overlap(known, moving) else known
            view = scene.once(_view, box)
            # A fade or a cartoon may pass for anything, but has no print, as a program would.
            if kind_of(view)[0] == "photo" or (self.playing and not view.page.largest(3)):
                yield box
        if kind_of(scene)[0] == "photo":
            yield whole
        for box in sorted([*photos_inside(scene), *filter(None, [moving])], key=area, reverse=True):
            if (
                area(box) > _LEAST_SHARE * area(whole)
                and kind_of(scene.once(_view, box))[0] == "photo"
            ):
                yield box


def _view(scene: Scene, box: Box) -> Scene:
    """Without the subtitles, whose words would sway the caption."""
    bottom = box.top + max(1, round(box.height * _ABOVE_SUBTITLES))
    return Scene(scene.models, scene.picture.crop(box._replace(bottom=bottom)))


def _moved(before: Image.Image, after: Image.Image) -> Image.Image:
    """For each block, how many of its pixels changed, from 0 to 255."""
    changed = ImageChops.difference(before, after).convert("L").point(lambda by: 255 * (by > 1))
    return changed.reduce(_BLOCK)


def _motion(moved: Image.Image, box: Box) -> float:
    left, top, right, bottom = (edge // _BLOCK for edge in box)
    return float(np.asarray(moved)[top : bottom + 1, left : right + 1].mean() / 255)


def _largest_part(moved: Image.Image, whole: Box) -> Box | None:
    """Lines of text are too thin to count."""
    import cv2

    dense = (np.asarray(moved) > 127).view(np.uint8)
    solid = cv2.morphologyEx(dense, cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))
    parts = cv2.connectedComponentsWithStats(solid)[2][1:].tolist()
    if not parts:
        return None
    left, top, width, height, _area = max(parts, key=lambda part: part[4])
    return overlap(Box(*(_BLOCK * x for x in (left, top, left + width, top + height))), whole)


def _with_bar(image: Image.Image, box: Box) -> Box:
    """With the black bar under it, where subtitles often are."""
    lowest = min(image.height, box.bottom + round(_TALLEST_BAR * box.height))
    below = np.asarray(image.crop((box.left, box.bottom, box.right, lowest)).convert("L"))
    black = np.percentile(below, 20, axis=1) < _BAR_LEVEL if below.size else np.zeros(0, bool)
    return box._replace(bottom=box.bottom + int(np.cumprod(black).sum()))


def _unheard(line: Paragraph, earlier: list[Paragraph]) -> str:
    """A line read a little differently has the same ends. Live captions grow word by word."""
    unheard = line.text
    for old in earlier:
        starts, ends = (abs(line.box[at] - old.box[at]) < line.line_height / 4 for at in (0, 2))
        if _letters(line) == _letters(old) or (starts and ends and _is_misread(line, old)):
            return ""
        if starts and line.text.startswith(f"{old.text} "):
            unheard = min(unheard, line.text[len(old.text) + 1 :], key=len)
    return unheard


def _letters(line: Paragraph) -> str:
    return "".join(filter(str.isalnum, line.text)).casefold()


def _is_misread(line: Paragraph, old: Paragraph) -> bool:
    """One more letter can turn "can" into "can't", and another figure is always news."""
    new, known = _letters(line), _letters(old)
    others = [a + b for a, b in zip(new, known, strict=False) if a != b]
    few = len(others) <= _MOST_MISREAD * len(new) and not any(map(str.isdecimal, others))
    return len(new) == len(known) and few
