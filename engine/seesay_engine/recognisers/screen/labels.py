"""Finds the words on and beside a control, reading only the lines that it needs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from seesay_engine.facts.reading import Word
from seesay_engine.facts.screen import TICKS
from seesay_engine.pictures.boxes import area, common, grown, level, within
from seesay_engine.pictures.picture import Box, around
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.recognition.transcript import read_line
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.marks import Mark, line_height, marks_of

Words = tuple[Word, ...]

BOX_SIGNS = "[]|□☐☑✓✔○◉● "  # what a tick that touches its label is read as
# In line heights.
_NEXT_TO, _ABOVE, _WORD_GAP, _LONGEST_LABEL = 1.6, 1.3, 1.2, 20


def is_symbol(word: Word, marks: Sequence[Mark]) -> bool:
    """Whether it is what the text reader made of icons or of a tick."""
    if word.text[:1] in BOX_SIGNS and word.text.lstrip(BOX_SIGNS).isalpha():
        ticks = (mark.box for mark in marks if mark.role in TICKS and level(word.box, mark.box))
        # A tick's edge, and then a short word such as "I", which lies clear of it.
        if any(word.box.left < box.right < word.box.right - box.width / 3 for box in ticks):
            return False
    symbols = (grown(mark.box, 3) for mark in marks if mark.icon or mark.role in TICKS)
    covered = sum(max(0, common(word.box, box).width) for box in symbols if level(word.box, box))
    return covered > (0.5 if len(word.text) < 3 else 0.7) * word.box.width


def is_stray(word: Word) -> bool:
    """A lone sign, as an arrow or a picture beside a label gives."""
    return len(word.text) < 3 and not any(map(str.isalnum, word.text)) and word.text not in "&%+/"


class Labels:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._page, self._marks = scene, scene.page, marks_of(scene)
        self._lines = [strip.box(scene.picture.image.size) for strip in self._page.strips]
        self._line = line_height(scene)

    def on(self, mark: Mark) -> Words:
        words = tuple(word for word in self._near(mark.box) if within(word.box, mark.box))
        if not words and mark.role == "button" and mark.box.height < 3 * self._line:
            # The detector can miss one short word in a frame.
            left, top, right, bottom = box = mark.box
            height = min(box.height, 1.2 * self._line)
            strip = Strip((left + right) / 2, (top + bottom) / 2, max(1, box.width - 6), height)
            line = read_line(self._scene.models, self._scene.picture.image, strip)
            words = line.words if sum(len(word.text) for word in line.words) > 1 else ()
        if words and words[0].box.left <= mark.box.left:  # the frame's side was read with it
            words = (replace(words[0], text=words[0].text.lstrip("[|")), *words[1:])
        return tuple(word for word in words if not is_stray(word))

    def after(self, mark: Mark) -> Words:
        runs = [run for run in self._runs(mark.box, left=False) if run[0].box.left > mark.box.left]
        near = runs and runs[0][0].box.left - mark.box.right < _NEXT_TO * self._line
        return runs[0] if near else ()

    def before(self, mark: Mark) -> Words:
        """However far off, unless another control comes between."""
        runs = [run for run in self._runs(mark.box, left=True) if run[-1].box.left < mark.box.left]
        if not runs:
            return ()
        first, last = runs[-1][0].box, runs[-1][-1].box
        for other in self._marks:
            if other is not mark and other.role != "row" and level(other.box, mark.box):
                between = last.left < other.box.right <= mark.box.left + 2
                its_own = 0 <= first.left - other.box.right < _NEXT_TO * self._line
                if between or (its_own and other.role in TICKS[:2]):
                    return ()
        return runs[-1]

    def above(self, mark: Mark) -> Words:
        left, top, right, _ = mark.box
        room = Box(left - 8, top - round(_ABOVE * self._line), right, top + 2)
        words = [word for word in self._free(room) if within(word.box, room)]
        lowest = max(words, key=lambda word: word.box.bottom, default=None)
        row = tuple(word for word in words if lowest and level(word.box, lowest.box))
        return row if row and row[0].box.left - left < _NEXT_TO * self._line else ()

    def _runs(self, box: Box, *, left: bool) -> list[Words]:
        """The phrases level with a box, on one side of it, from left to right."""
        # The detector may cut one label into several lines.
        far = box.right + round(_LONGEST_LABEL * self._line)
        side = box._replace(left=0, right=box.left) if left else box._replace(right=far)
        words = [word for word in self._free(side) if level(word.box, box)]
        # A tall control may have a title with an explanation under it.
        words = [word for word in words if level(word.box, min((w.box for w in words), key=_top))]
        words.sort(key=lambda word: word.box.left)
        runs: list[list[Word]] = []
        for word in words:
            # From the middle of the word before, whose box may take in its own tick.
            joined = runs and around([word.box, _right_half(runs[-1][-1].box)])
            gap = word.box.left - runs[-1][-1].box.right if runs else 0
            parted = joined and any(m.role != "row" and within(m.box, joined) for m in self._marks)
            if not runs or parted or gap > _WORD_GAP * word.box.height:
                runs.append([])
            runs[-1].append(word)
        return [tuple(run) for run in runs]

    def _free(self, box: Box) -> list[Word]:
        taken = [m.box for m in self._marks if m.role not in ("row", "link", *TICKS)]
        words = (word for word in self._near(box) if not is_stray(word))
        return [word for word in words if not any(within(word.box, each) for each in taken)]

    def _near(self, box: Box) -> list[Word]:
        """All the words of the lines that touch a box, row by row."""
        found = [index for index, line in enumerate(self._lines) if area(common(line, box))]
        found.sort(key=lambda index: self._lines[index].top)
        first: list[Box] = []

        def row(index: int) -> int:
            if not (first and level(first[-1], self._lines[index])):
                first.append(self._lines[index])
            return len(first)

        rows = (sorted(each, key=self._lines.__getitem__) for _, each in groupby(found, row))
        words = (word for each in rows for index in each for word in self._page.line(index).words)
        return [word for word in words if not is_symbol(word, self._marks)]


def _top(box: Box) -> int:
    return box.top


def _right_half(box: Box) -> Box:
    return box._replace(left=(box.left + box.right) // 2)
