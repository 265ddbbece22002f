"""The one function that words a fact. The modules of `sentences` register each kind of fact."""

from collections.abc import Callable
from functools import singledispatch

from seesay_engine.catalogue import _
from seesay_engine.facts.fact import Fact

Translate = Callable[[str], str]


@singledispatch
def tell(fact: Fact, translate: Translate = str) -> str:
    """`translate` gets the parts that come from the picture, and never our own wording."""
    raise TypeError(f"{type(fact).__name__} has no wording")


def sentence(text: str) -> str:
    return text if text.endswith(tuple(".!?…。！？:")) else f"{text}."


def joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def stated(phrase: str, *, hedged: bool) -> str:
    """A phrase such as "a floor plan" as a sentence."""
    if hedged:
        # Translators: {caption} is a phrase such as "a dog on a sofa.", with its full stop.
        return _("Probably {caption}").format(caption=sentence(phrase))
    return sentence(phrase[0].upper() + phrase[1:])
