"""Takes out of a screen's text the letters that were made of its icons."""

from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.pictures.picture import around
from seesay_engine.recognisers.screen.labels import is_symbol
from seesay_engine.recognisers.screen.layers import is_screen, may_be_screen
from seesay_engine.recognisers.screen.marks import marks_of
from seesay_engine.scene.scene import Scene

_PROSE = 12  # words


def _is_plain(word: Word) -> bool:
    core = word.text.rstrip(".,:;!?…")
    return core.isalpha() and core[1:].islower() and len(core) > (1 if core.islower() else 2)


def without_icons(scene: Scene, paragraph: Paragraph) -> Iterator[Paragraph]:
    """What is left of it, if anything. Plain words and prose do not wait for the network."""
    words = paragraph.words
    prose = len(words) > _PROSE and 2 * sum(map(_is_plain, words)) > len(words)
    odd = [] if prose or not may_be_screen(scene) else [w for w in words if not _is_plain(w)]
    icons = [word for word in odd if is_symbol(word, marks_of(scene))]
    if not icons or not is_screen(scene):
        yield paragraph
    elif kept := tuple(word for word in words if word not in icons):
        box = around(word.box for word in kept)
        text = _text_without(paragraph, icons)
        yield replace(paragraph, text=text, words=kept, box=box, place=scene.picture.place(box))


def _text_without(paragraph: Paragraph, icons: list[Word]) -> str:
    text, at = paragraph.text, 0
    for word in paragraph.words:
        if (start := text.find(word.text, at)) >= 0:
            at = start + len(word.text)
            if word in icons:
                text, at = text[:start] + text[at:].lstrip(", \t"), start
    return text.strip(", \t")
