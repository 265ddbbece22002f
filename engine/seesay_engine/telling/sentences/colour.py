"""How colours are said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.colour import Colours
from seesay_engine.telling.tell import Translate, joined, stated, tell


@tell.register
def _colours(fact: Colours, translate: Translate = str) -> str:
    more = {
        # Translators: follows the colours of a cloth.
        "striped": _("It seems to have stripes."),
        # Translators: follows the colours of a cloth.
        "checked": _("It seems to have checks."),
        # Translators: follows the colours of a cloth.
        "spotted": _("It seems to have spots."),
        # Translators: follows the colours of a cloth.
        "floral": _("It seems to have a pattern of flowers."),
        # Translators: about a lamp in the picture.
        "on": _("The light seems to be on."),
        # Translators: about a lamp in the picture.
        "off": _("The light seems to be off."),
        # Translators: the camera sees a dark room.
        "dark": _("It is dark here, so the light may be off."),
    }
    text = named_colours(fact.names)
    # Translators: {colours} is one colour or two, such as "red and white".
    first = (
        _("It looks {colours}.").format(colours=text) if fact.hedged else stated(text, hedged=False)
    )
    return joined(first, *(more[each] for each in (fact.pattern, fact.light) if each))


def named_colours(colours: tuple[str, ...], shade: str = "") -> str:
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
    text, *more = (names[name] for name in colours)
    if shade:
        # Translators: a shade of a colour, such as blue.
        text = (_("dark {colour}") if shade == "dark" else _("light {colour}")).format(colour=text)
    # Translators: two colours.
    return _("{first} and {second}").format(first=text, second=more[0]) if more else text
