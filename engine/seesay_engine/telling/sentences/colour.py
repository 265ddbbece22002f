"""How colours are said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.colour import Colours
from seesay_engine.telling.tell import Translate, sentence, tell


@tell.register
def _colours(fact: Colours, translate: Translate = str) -> str:
    names = {
        # Translators: a colour, as the answer to "What colour is it?"
        "black": _("black"),
        # Translators: a colour, as the answer to "What colour is it?"
        "grey": _("grey"),
        # Translators: a colour, as the answer to "What colour is it?"
        "white": _("white"),
        # Translators: a colour, as the answer to "What colour is it?"
        "beige": _("beige"),
        # Translators: a colour, as the answer to "What colour is it?"
        "brown": _("brown"),
        # Translators: a colour, as the answer to "What colour is it?"
        "pink": _("pink"),
        # Translators: a colour, as the answer to "What colour is it?"
        "red": _("red"),
        # Translators: a colour, as the answer to "What colour is it?"
        "orange": _("orange"),
        # Translators: a colour, as the answer to "What colour is it?"
        "yellow": _("yellow"),
        # Translators: a colour, as the answer to "What colour is it?"
        "green": _("green"),
        # Translators: a colour, as the answer to "What colour is it?"
        "blue": _("blue"),
        # Translators: a colour, as the answer to "What colour is it?"
        "purple": _("purple"),
    }
    text, *more = (names[name] for name in fact.names)
    if more:
        # Translators: two colours.
        text = _("{first} and {second}").format(first=text, second=more[0])
    if fact.hedged:
        # Translators: {colours} is one colour or two, such as "red and white".
        return _("It looks {colours}.").format(colours=text)
    return sentence(text[0].upper() + text[1:])
