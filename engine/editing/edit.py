"""Checks a caption against its picture, and mends the words that are wrong."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from engine.captioning.vocabulary import WORD, normal
from engine.describing.flaws import find_flaws
from engine.describing.kinds import kind_of
from engine.editing.candidates import find_slots
from engine.editing.clauses import Clause, applied, clauses_of
from engine.editing.editor import Editor
from engine.editing.facts import Change, Edit
from engine.editing.misreadings import repair
from engine.editing.rewrite import rewrite_caption
from engine.editing.unfamiliar import borne_out
from engine.editing.verdict import SlotsOf, Verdict
from engine.encoding.encode import encode_picture
from engine.encoding.picture_tower import Floats
from engine.errors import SeesayError
from engine.models import Models
from engine.pictures.picture import Picture
from engine.store.own_model import folder_with
from engine.store.store import Store
from engine.wording import editing as words

LONGEST_CAPTION = 2000


def load_editor(folder: Path) -> tuple[Editor, Verdict]:
    return Editor(folder), Verdict.load(folder / "editor" / "verdict.npz")


def _load(store: Store) -> tuple[Editor, Verdict]:
    return load_editor(folder_with(store, "editor"))


def edit(
    models: Models, picture: Picture, caption: str, *, ocr: bool = False, rewrite: bool = False
) -> Edit:
    """With `ocr`, mend only misspellings. With `rewrite`, write a whole new sentence."""
    if len(caption) > LONGEST_CAPTION:
        raise SeesayError(words.too_long(LONGEST_CAPTION))
    if not WORD.search(caption):
        raise SeesayError(words.empty())
    editor, verdict = models.get(_load)
    if not _is_english(editor, caption, least=0.4 if ocr else 0.6):
        return Edit(caption, caption, note="not-english")
    # The models know only photographs, and would "correct" anything else into one.
    if not ocr and (
        kind_of(models, picture)[0] != "photo"
        or {"black", "blank", "tiny"} & set(find_flaws(picture))
    ):
        return Edit(caption, caption, note="not-a-photo")
    encoding = encode_picture(models, picture)
    seen = (editor, encoding.vector, encoding.regions)
    if rewrite:
        changes = rewrite_caption(*seen, caption)
    elif ocr:
        changes = _changes(caption, partial(repair, *seen))
    else:
        changes = wrong_words(editor, verdict, encoding.vector, caption, partial(find_slots, *seen))
    return Edit(caption, applied(caption, changes), tuple(changes))


def wrong_words(
    editor: Editor, verdict: Verdict, vector: Floats, caption: str, slots_of: SlotsOf
) -> list[Change]:
    def mend(clause: Clause) -> list[str]:
        return borne_out(editor, vector, clause, verdict.mend(clause.words, clause.free, slots_of))

    return _changes(caption, mend)


def _changes(caption: str, mend: Callable[[Clause], Sequence[str]]) -> list[Change]:
    return [change for clause in clauses_of(caption) for change in clause.changes_to(mend(clause))]


def _is_english(editor: Editor, caption: str, least: float) -> bool:
    """Names say nothing of the language, and a short word is a word in many."""
    found = [word for word in WORD.findall(caption) if not word.isdigit()]
    plain = [word for word in found if not word.istitle()] or found
    known = [
        word in editor.vocabulary.ids or (len(word) > 3 and editor.words.is_english(word))
        for word in map(normal, plain)
    ]
    return sum(known) >= least * len(known)
