"""Finds the words of a caption that are wrong for its picture, or were misread."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from seesay_engine.facts.edit import Change
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.loaded import Models
from seesay_engine.models.own import folder_with
from seesay_engine.models.store.store import Store
from seesay_engine.recognisers.caption.vocabulary import WORD, normal
from seesay_engine.recognisers.editor.candidates import find_slots
from seesay_engine.recognisers.editor.clauses import Clause, clauses_of
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.misreadings import repair
from seesay_engine.recognisers.editor.rewrite import rewrite_caption
from seesay_engine.recognisers.editor.unfamiliar import borne_out
from seesay_engine.recognisers.editor.verdict import SlotsOf, Verdict
from seesay_engine.scene.scene import Scene

LONGEST_CAPTION = 2000


def load_editor(folder: Path) -> tuple[Editor, Verdict]:
    return Editor(folder), Verdict.load(folder / "editor" / "verdict.npz")


def _load(store: Store) -> tuple[Editor, Verdict]:
    return load_editor(folder_with(store, "editor"))


def wrong_words(
    editor: Editor, verdict: Verdict, vector: Floats, caption: str, slots_of: SlotsOf
) -> list[Change]:
    def mend(clause: Clause) -> list[str]:
        return borne_out(editor, vector, clause, verdict.mend(clause.words, clause.free, slots_of))

    return _changes(caption, mend)


def _changes(caption: str, mend: Callable[[Clause], Sequence[str]]) -> list[Change]:
    return [change for clause in clauses_of(caption) for change in clause.changes_to(mend(clause))]


def is_english(models: Models, caption: str, *, misread: bool = False) -> bool:
    """Names say nothing of the language, and a short word is a word in many."""
    editor, least = models.get(_load)[0], 0.4 if misread else 0.6
    found = [word for word in WORD.findall(caption) if not word.isdigit()]
    plain = [word for word in found if not word.istitle()] or found
    known = [
        word in editor.vocabulary.ids or (len(word) > 3 and editor.words.is_english(word))
        for word in map(normal, plain)
    ]
    return sum(known) >= least * len(known)


def false_words(scene: Scene, caption: str) -> list[Change]:
    editor, verdict = scene.models.get(_load)
    slots_of = partial(find_slots, *_seen(scene))
    return wrong_words(editor, verdict, scene.encoding.vector, caption, slots_of)


def misread_words(scene: Scene, caption: str) -> list[Change]:
    return _changes(caption, partial(repair, *_seen(scene)))


def rewritten(scene: Scene, caption: str) -> list[Change]:
    return rewrite_caption(*_seen(scene), caption)


def _seen(scene: Scene) -> tuple[Editor, Floats, Floats]:
    return scene.models.get(_load)[0], scene.encoding.vector, scene.encoding.regions
