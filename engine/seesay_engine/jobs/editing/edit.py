"""Checks a caption against its picture, and mends the words that are wrong."""

from seesay_engine.errors import SeesayError
from seesay_engine.facts.edit import Edit
from seesay_engine.jobs.editing import wording as words
from seesay_engine.models.translation.detection import language_of
from seesay_engine.recognisers.caption.vocabulary import WORD
from seesay_engine.recognisers.colour_opinion import colour_opinion
from seesay_engine.recognisers.editor.clauses import applied
from seesay_engine.recognisers.editor.mending import (
    LONGEST_CAPTION,
    false_words,
    misread_words,
    rewritten,
)
from seesay_engine.recognisers.second_opinion import second_opinion
from seesay_engine.scene.flaws import flaws_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene


def edit(scene: Scene, caption: str, *, ocr: bool = False, rewrite: bool = False) -> Edit:
    """With `ocr`, mend only misspellings. With `rewrite`, write a whole new sentence."""
    if len(caption) > LONGEST_CAPTION:
        raise SeesayError(words.too_long(LONGEST_CAPTION))
    if not WORD.search(caption):
        raise SeesayError(words.empty())
    if language_of(scene.models, caption) != "en":
        return Edit(caption, caption, note="not-english")
    # The models know only photographs, and would "correct" anything else into one.
    if not ocr and (kind_of(scene)[0] != "photo" or "tiny" in flaws_of(scene)):
        return Edit(caption, caption, note="not-a-photo")
    if not (ocr or rewrite):
        return colour_opinion(scene, second_opinion(scene, false_words(scene, caption)))
    changes = (rewritten if rewrite else misread_words)(scene, caption)
    return Edit(caption, applied(caption, changes), tuple(changes))
