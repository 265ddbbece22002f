"""How a thing that the user has named is said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.remembered import Remembered, Unremembered
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _remembered(fact: Remembered, translate: Translate = str) -> str:
    name, *others = fact.names
    if others:
        # Translators: both are what the user called a thing.
        return _("It looks like {name} or {other}.").format(name=name, other=others[0])
    # Translators: {name} is what the user called a thing.
    return _("It looks like {name}.").format(name=name)


@tell.register
def _unremembered(fact: Unremembered, translate: Translate = str) -> str:
    return str(fact.why)
