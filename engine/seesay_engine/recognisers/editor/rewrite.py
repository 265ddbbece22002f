"""The paper's own way: ATD-Net writes a whole new sentence."""

import re
from difflib import SequenceMatcher

from seesay_engine.facts.edit import Change
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.beam import BeamSearch
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_engine.recognisers.editor.editor import Editor

_PIECES = re.compile(r"\w+|\W")
_LONGEST = 24


def rewrite_caption(editor: Editor, vector: Floats, regions: Floats, caption: str) -> list[Change]:
    vocabulary = editor.atd_net.vocabulary
    step = editor.atd_net.stepper(vector, regions, words_of(caption)[:_LONGEST])
    found = BeamSearch(vocabulary).search(step, editor.atd_net.start())
    if found is None:
        return []
    text = " ".join(vocabulary.decode(found.ids))
    text = text.capitalize() if caption[0].isupper() else text
    old, new = _PIECES.findall(caption), _PIECES.findall(text + "." * caption.endswith("."))
    return [
        Change("".join(old[start:stop]), "".join(new[first:last]), len("".join(old[:start])))
        for how, start, stop, first, last in SequenceMatcher(
            None, old, new, autojunk=False
        ).get_opcodes()
        if how != "equal"
    ]
