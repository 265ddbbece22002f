"""Repairs words that OCR misread, choosing among those that are close in spelling."""

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.recognisers.editor.clauses import Clause
from seesay_engine.recognisers.editor.editor import Editor
from seesay_engine.recognisers.editor.spelling import readings

_MOST_READINGS = 12
_EDITOR_SHARE = 0.25
# How much likelier a reading must be than the word as read, in log units.
_MARGIN_KNOWN, _MARGIN_ENGLISH, _MARGIN_NONSENSE = 4.0, 5.0, -10.0


def repair(editor: Editor, vector: Floats, regions: Floats, clause: Clause) -> list[str]:
    """The clause's words, mended. One that lost its spaces becomes several in one string."""
    vocabulary, words = editor.vocabulary, clause.words
    expected = editor.atd_net.expectations(vector, regions, words)
    margins = {at: _margin(editor, clause, at) for at in clause.free}
    # Nonsense first, so that the real words are judged in a mended sentence.
    for at in sorted(margins, key=lambda at: (margins[at], at)):
        near = sorted(readings(words[at], vocabulary).items(), key=lambda each: (each[1], each[0]))
        options = [(words[at], -margins[at]), *near[:_MOST_READINGS]]
        if len(options) == 1:
            continue
        trials = [" ".join([*words[:at], text, *words[at + 1 :]]).split() for text, _ in options]
        likelihoods = editor.judge.likelihoods(
            vector, [vocabulary.encode(trial) for trial in trials]
        )
        scores = []
        for (text, cost), likelihood in zip(options, likelihoods, strict=True):
            first = editor.atd_net.vocabulary.encode(text.split())[0]
            scores.append(likelihood.sum() + _EDITOR_SHARE * max(expected[at, first], -12) - cost)
        words[at] = options[scores.index(max(scores))][0]
    return words


def _margin(editor: Editor, clause: Clause, at: int) -> float:
    word, as_read = clause.words[at], clause.matches[at][0]
    if word in editor.vocabulary.ids and len(word) > 2:
        return _MARGIN_KNOWN
    if editor.words.is_english(word):
        return _MARGIN_ENGLISH if len(word) > 2 else 1.0
    # An unknown first word may well be a name.
    return _MARGIN_ENGLISH if as_read.istitle() and as_read.isalpha() else _MARGIN_NONSENSE
