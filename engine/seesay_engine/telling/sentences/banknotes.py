"""How money is said. Nothing here says that a note is genuine, or adds notes up."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.banknotes import Banknote, Banknotes
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _banknotes(fact: Banknotes, translate: Translate = str) -> str:
    if not fact.euro:
        # Translators: money in another currency, or a euro note that is hard to see.
        return _("It looks like a banknote. I can tell the value only of euro notes, seen clearly.")
    if not fact.notes:
        # Translators: advice about a banknote.
        return _("A euro note, but I cannot tell its value.")
    values = ", ".join(map(_value, fact.notes))
    # Translators: {values} is such as "20 euros", or for several notes "50 euros, 5 euros".
    words = _("Banknotes: {values}.") if len(fact.notes) > 1 else _("Banknote: {values}.")
    return words.format(values=values)


def _value(note: Banknote) -> str:
    # Translators: a banknote's value, from 5 to 500.
    value = _("{value} euros").format(value=note.euros)
    # Translators: {value} is a reading or a sum of money that may have been misread.
    return _("perhaps {value}").format(value=value) if note.hedged else value
