"""For each word that may be wrong: the words that could stand there, and the evidence for each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.caption.grammar import replaced, stem
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.words import ROLES

# The columns of `Slot.evidence`.
ATD_NET = ("editor-old", "editor-new")
OTHER_MODELS = (
    *("so-far", "afterwards", "likelihood-old"),
    *("probe-old", "probe-new", "object-old", "same-object", "fit-old", "fit-gain"),
)
WORDS = ("same-family", "same-circle", "said", "uses-old", "uses-new", *ROLES)
EVIDENCE = ATD_NET + OTHER_MODELS + WORDS

_BY_CONTEXT, _BY_PICTURE, _BY_CIRCLE, _BY_ATD_NET = 6, 4, 3, 3
_FLOOR = 1e-4


@dataclass(frozen=True)
class Slot:
    at: int
    candidates: list[str]
    evidence: Floats  # (candidates, len(EVIDENCE))


class _Sight:
    """What the picture says for each word, whatever the sentence."""

    def __init__(self, editor: Editor, vector: Floats) -> None:
        self._editor = editor
        self._logs = np.log(editor.nouns.chances(vector) + _FLOOR).tolist()
        fits = editor.words.senses @ vector
        self._fits = ((fits - fits.mean()) / fits.std()).tolist()

    def noun(self, word: str) -> float:
        probe = self._editor.nouns
        output = probe.details[word][0] if word in probe.details else probe.nouns.get(word)
        return 0.0 if output is None else float(self._logs[output])

    def thing(self, word: str) -> float:
        objects = self._editor.nouns.objects
        return float(self._logs[objects[word]]) if word in objects else self.noun(word)

    def fit(self, word: str) -> float:
        words = self._editor.words
        row = words.sense_rows.get(words.entries[word].singular)
        return 0.0 if row is None else float(self._fits[row])


def find_slots(
    editor: Editor, vector: Floats, regions: Floats, words: Sequence[str], free: Collection[int]
) -> list[Slot]:
    """Weigh other words for the positions in `free`."""
    entries, encode, objects = editor.words.entries, editor.vocabulary.encode, editor.nouns.objects
    places = [at for at in sorted(free) if words[at] in entries]
    if not places:
        return []
    ids = encode(words)
    sight = _Sight(editor, vector)
    by_judge = editor.judge.expectations(vector, ids)
    by_editor = editor.atd_net.expectations(vector, regions, words)
    said = {stem(word) for word in words}
    lists = {at: _shortlist(editor, sight, words, at, by_judge[at], by_editor[at]) for at in places}
    trials = [encode(replaced(words, at, new)) for at in places for new in lists[at]]
    original, *others = editor.judge.likelihoods(vector, [ids, *trials])
    tried = iter(others)
    slots = []
    for at in places:
        old, rows = words[at], []
        for new in lists[at]:
            gain = next(tried) - original
            rows.append(
                [
                    *by_editor[at, editor.atd_net.vocabulary.encode((old, new))],
                    gain[: at + 1].sum(),
                    gain[at + 1 :].sum(),
                    original[at],
                    sight.noun(old),
                    sight.noun(new),
                    sight.thing(old),
                    objects.get(old, -1) == objects.get(new),
                    sight.fit(old),
                    sight.fit(new) - sight.fit(old),
                    entries[old].family == entries[new].family,
                    entries[old].circle == entries[new].circle != "",
                    stem(new) in said,
                    log(entries[old].uses),
                    log(entries[new].uses),
                    *(entries[old].role == role for role in ROLES),
                ]
            )
        if rows:
            slots.append(Slot(at, lists[at], np.array(rows, np.float32)))
    return slots


def _shortlist(
    editor: Editor, sight: _Sight, sentence: Sequence[str], at: int, expected: Floats, mends: Floats
) -> list[str]:
    """The picture has its own say, since after "a" the captioner never expects "elephant"."""
    entries = editor.words.entries
    old, beside = entries[sentence[at]], set(map(stem, sentence[max(0, at - 1) : at + 2]))
    words = editor.of_role[old.role]
    seen = np.array([sight.noun(word) for word in words])
    fitting = expected[editor.vocabulary.encode(words)] + seen / 2
    rankings = [(fitting, _BY_CONTEXT), (seen + fitting / 100, _BY_PICTURE)]
    rankings.append((mends[editor.atd_net.vocabulary.encode(words)], _BY_ATD_NET))
    if old.circle:
        outside = np.array([entries[word].circle != old.circle for word in words])
        rankings.append((fitting + seen / 2 - 1000 * outside, _BY_CIRCLE))
    chosen: list[str] = []
    for scores, count in rankings:
        ranked = (words[index] for index in np.argsort(-scores)[: count + len(beside)])
        chosen += [word for word in ranked if stem(word) not in beside][:count]
    return list(dict.fromkeys(chosen))
