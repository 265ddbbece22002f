"""Finds the words of a caption that are wrong for its picture, or were misread."""

from functools import partial
from pathlib import Path

from seesay_engine.facts.edit import Change, Doubt, Edit
from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.own import folder_with
from seesay_engine.models.store.store import Store
from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.editor.candidates import find_slots
from seesay_engine.recognisers.editor.claims import claims_in
from seesay_engine.recognisers.editor.clauses import applied, clauses_of
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.misreadings import repair
from seesay_engine.recognisers.editor.proof import Proof
from seesay_engine.recognisers.editor.rewrite import rewrite_caption
from seesay_engine.recognisers.editor.verdict import SlotsOf, Verdict
from seesay_engine.scene.scene import Scene

LONGEST_CAPTION = 2000
_MOST_SUSPECTS = 3


def load_editor(folder: Path) -> tuple[Editor, Verdict]:
    return Editor(folder), Verdict.load(folder / "editor" / "verdict.npz")


def _load(store: Store) -> tuple[Editor, Verdict]:
    return load_editor(folder_with(store, "editor"))


def checked(
    editor: Editor, verdict: Verdict, vector: Floats, caption: str, slots_of: SlotsOf
) -> Edit:
    """One word at a time, since a wrong word makes its neighbours look wrong too."""
    proof, changes, doubts = Proof(editor, vector), [], []
    for clause in clauses_of(caption):
        words, free = clause.words, set(clause.free)
        claims = claims_in(clause, editor.words.entries)
        for _ in range(_MOST_SUSPECTS):
            suspect = verdict.suspect(slots_of(words, free))
            if not suspect or suspect.odds < verdict.threshold:
                break
            at = suspect.at
            free.remove(at)
            if not proof.refutes(words[at]):
                continue
            if at in claims and (word := proof.confirmed(words, suspect)):
                words = replaced(words, at, word)
            else:
                doubts.append(Doubt(clause.matches[at][0], clause.matches[at].start()))
                free -= {at - 1, at + 1}
        changes += clause.changes_to(words)
    doubts.sort(key=lambda doubt: doubt.start)
    return Edit(caption, applied(caption, changes), tuple(changes), doubts=tuple(doubts))


def repaired(editor: Editor, vector: Floats, regions: Floats, caption: str) -> list[Change]:
    return [
        change
        for clause in clauses_of(caption)
        for change in clause.changes_to(repair(editor, vector, regions, clause))
    ]


def false_words(scene: Scene, caption: str) -> Edit:
    editor, verdict = scene.models.get(_load)
    slots_of = partial(find_slots, *_seen(scene))
    return checked(editor, verdict, scene.encoding.vector, caption, slots_of)


def detail_chance(scene: Scene, word: str) -> float:
    """That someone would use this colour, count or action of the picture."""
    probe = scene.models.get(_load)[0].nouns
    chances = probe.chances(scene.encoding.vector)
    return float(chances[probe.details[word][0]]) if word in probe.details else 0.0


def misread_words(scene: Scene, caption: str) -> list[Change]:
    return repaired(*_seen(scene), caption)


def rewritten(scene: Scene, caption: str) -> list[Change]:
    return rewrite_caption(*_seen(scene), caption)


def _seen(scene: Scene) -> tuple[Editor, Floats, Floats]:
    return scene.models.get(_load)[0], scene.encoding.vector, scene.encoding.regions
