"""Takes out of a screen's text the letters that were made of its icons."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.structure import Table
from seesay_engine.pictures.boxes import level
from seesay_engine.pictures.picture import around
from seesay_engine.recognisers.screen.labels import is_symbol
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.layers import is_screen, may_be_screen
from seesay_engine.scene.screen.marks import marks_of

_PROSE = 12  # words
_SURE = 0.9


def _is_plain(word: Word) -> bool:
    core = word.text.rstrip(".,:;!?…")
    return core.isalpha() and core[1:].islower() and len(core) > (1 if core.islower() else 2)


def _in_running_text(words: Sequence[Word]) -> set[Word]:
    """Those that are surely read, and within or at the end of a run of words, as in "log -n 6"."""

    def follows(one: Word, other: Word) -> bool:
        return level(one.box, other.box) and 0 <= other.box.left - one.box.right < one.box.height

    close = [False, *map(follows, words, words[1:]), False]
    return {
        word
        for at, word in enumerate(words)
        if word.confidence > _SURE and close[at] and (close[at + 1] or (at > 2 and close[at - 1]))
    }


def _icons_among(scene: Scene, words: Sequence[Word]) -> list[Word]:
    """Plain words and prose do not wait for the network."""
    prose = len(words) > _PROSE and 2 * sum(map(_is_plain, words)) > len(words)
    odd = [] if prose or not may_be_screen(scene) else [w for w in words if not _is_plain(w)]
    running = _in_running_text(words) if odd else set()
    icons = [word for word in odd if word not in running and is_symbol(word, marks_of(scene))]
    return icons if icons and is_screen(scene) else []


def without_icons(scene: Scene, paragraph: Paragraph) -> Iterator[Paragraph]:
    """What is left of it, if anything."""
    if not (icons := _icons_among(scene, paragraph.words)):
        yield paragraph
    elif kept := tuple(word for word in paragraph.words if word not in icons):
        box = around(word.box for word in kept)
        text = _text_without(paragraph.text, paragraph.words, icons).strip(", \t")
        yield replace(paragraph, text=text, words=kept, box=box, place=scene.picture.place(box))


def table_without_icons(scene: Scene, table: Table) -> Iterator[Table]:
    """Only signs and letters go: a figure that is taken for an icon would be lost unheard."""
    signs = [w for w in table.words if len(w.text) < 3 and not any(map(str.isdigit, w.text))]
    if not (icons := [word for word in signs if _icons_among(scene, [word])]):
        yield table
    elif len(icons) < len(table.words):
        kept = tuple(tuple(w for w in row if w not in icons) for row in table.words_by_row)
        text = _text_without("\n".join(map("\0".join, table.rows)), table.words, icons)
        rows = tuple(tuple(map(str.strip, row.split("\0"))) for row in text.split("\n"))
        yield replace(table, rows=rows, words_by_row=kept)


def _text_without(text: str, words: Sequence[Word], icons: Sequence[Word]) -> str:
    at = 0
    for word in words:
        alone = re.compile(rf"(?<![^\s\0]){re.escape(word.text)},?(?![^\s\0])[ \t]*")
        if found := alone.search(text, at):
            at = found.start() if word in icons else found.end()
            text = text[:at] + text[found.end() :]
    return text
