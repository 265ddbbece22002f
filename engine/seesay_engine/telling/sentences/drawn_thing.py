"""How the thing in a drawing is named."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.drawn_thing import DrawnThing
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _drawn_thing(fact: DrawnThing, translate: Translate = str) -> str:
    # Translators: {thing} is what a drawing shows, such as "a lion".
    return _("It seems to show {thing}.").format(thing=translate(fact.phrase))
