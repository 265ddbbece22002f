"""How a formula is introduced. Its own words come from facts/maths_speech.py."""

from seesay_engine.catalogue import _
from seesay_engine.facts.maths import MathsModelMissing, PrintedFormula
from seesay_engine.telling.tell import Translate, joined, sentence, tell


@tell.register
def _formula(fact: PrintedFormula, translate: Translate = str) -> str:
    said = fact.text
    if fact.hedged:
        # Translators: {formula} is in words, and may have been misread.
        said = _("Probably: {formula}").format(formula=said)
    before, after = (text and translate(text) for text in (fact.before, fact.after))
    return sentence(joined(before, said, after))


@tell.register
def _advice(fact: MathsModelMissing, translate: Translate = str) -> str:
    # Translators: keep the command.
    return _('To hear formulas, run "seesay models install maths".')
