"""How a garment's colours and its care symbols are said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.clothes import Cloth
from seesay_engine.recognisers.hand.laundry import Care, CareLabel
from seesay_engine.telling.sentences.colour import named_colours
from seesay_engine.telling.tell import Translate, joined, stated, tell


@tell.register
def _cloth(fact: Cloth, translate: Translate = str) -> str:
    words = {
        # Translators: about a garment. {colours} is one colour or two, such as "red and white".
        "plain": _("It looks plain {colours}."),
        # Translators: about a garment. {colours} is one colour or two, such as "red and white".
        "striped": _("It looks {colours}, with stripes."),
        # Translators: about a garment. {colours} is one colour or two, such as "red and white".
        "checked": _("It looks {colours}, with checks."),
        # Translators: about a garment. {colours} is one colour or two, such as "red and white".
        "spotted": _("It looks {colours}, with spots."),
        # Translators: about a garment. {colours} is one colour or two, such as "red and white".
        "floral": _("It looks {colours}, with a pattern of flowers."),
        # Translators: {colours} is one colour or two, such as "red and white".
        "": _("It looks {colours}."),
    }[fact.pattern]
    return words.format(colours=named_colours(fact.colours, fact.shade))


@tell.register
def _care_label(fact: CareLabel, translate: Translate = str) -> str:
    if not fact.care:
        # Translators: the label in a garment that says how to wash it.
        return _("A care label, on which I can read no symbols.")
    return joined(
        # Translators: the label in a garment that says how to wash it.
        _("A care label."),
        *(stated(_care(each), hedged=each.hedged) for each in fact.care),
        # Translators: about laundry symbols.
        _("It has more symbols, which I cannot read.") if fact.unread else "",
    )


def _care(care: Care) -> str:
    shape, how = care.symbol.split()
    if how.isdecimal():
        # Translators: a laundry symbol. {degrees} is in Celsius.
        words = _("machine wash at {degrees} degrees").format(degrees=how)
    elif shape == "clean" and how in "APF":
        # Translators: a laundry symbol. {letter} tells the cleaner which solvent to use.
        words = _("dry clean, letter {letter}").format(letter=how)
    else:
        words = _symbols()[care.symbol]
    return ", ".join(filter(None, (words, _marks().get(care.mark))))


def _symbols() -> dict[str, str]:
    return {
        # Translators: a laundry symbol.
        "wash any": _("machine wash"),
        # Translators: a laundry symbol.
        "wash hand": _("wash by hand only"),
        # Translators: a laundry symbol.
        "wash no": _("do not wash"),
        # Translators: a laundry symbol.
        "bleach any": _("any bleach may be used"),
        # Translators: a laundry symbol.
        "bleach oxygen": _("use only bleach without chlorine"),
        # Translators: a laundry symbol.
        "bleach no": _("do not bleach"),
        # Translators: a laundry symbol.
        "tumble any": _("tumble dry"),
        # Translators: a laundry symbol.
        "tumble cold": _("tumble dry with no heat"),
        # Translators: a laundry symbol.
        "tumble low": _("tumble dry at low heat"),
        # Translators: a laundry symbol.
        "tumble medium": _("tumble dry at medium heat"),
        # Translators: a laundry symbol.
        "tumble high": _("tumble dry at high heat"),
        # Translators: a laundry symbol.
        "tumble no": _("do not tumble dry"),
        # Translators: a laundry symbol.
        "dry any": _("dry in the air"),
        # Translators: a laundry symbol.
        "dry line": _("hang to dry"),
        # Translators: a laundry symbol.
        "dry drip": _("drip dry"),
        # Translators: a laundry symbol.
        "dry flat": _("dry flat"),
        # Translators: a laundry symbol.
        "iron any": _("it may be ironed"),
        # Translators: a laundry symbol.
        "iron low": _("iron at low heat"),
        # Translators: a laundry symbol.
        "iron medium": _("iron at medium heat"),
        # Translators: a laundry symbol.
        "iron high": _("iron at high heat"),
        # Translators: a laundry symbol.
        "iron no": _("do not iron"),
        # Translators: a laundry symbol.
        "clean any": _("dry clean"),
        # Translators: a laundry symbol.
        "clean W": _("professional wet clean"),
        # Translators: a laundry symbol.
        "clean no": _("do not dry clean"),
        # Translators: a laundry symbol.
        "wet no": _("do not wet clean"),
        # Translators: a laundry symbol.
        "wring no": _("do not wring"),
    }


def _marks() -> dict[str, str]:
    return {
        # Translators: follows a laundry symbol, such as "machine wash".
        "mild": _("gently"),
        # Translators: follows a laundry symbol, such as "machine wash".
        "very mild": _("very gently"),
        # Translators: follows a laundry symbol, such as "machine wash".
        "shade": _("in the shade"),
        # Translators: follows a laundry symbol, such as "machine wash".
        "no steam": _("without steam"),
    }
