"""How a count of people is said."""

from seesay_engine.catalogue import _, ngettext
from seesay_engine.recognisers.people import MANY, People
from seesay_engine.telling.tell import Translate, stated, tell


@tell.register
def _people(fact: People, translate: Translate = str) -> str:
    # Translators: how many people a photograph shows.
    exact = ngettext("{count} person", "{count} people", fact.count)
    # Translators: how many people a photograph shows.
    phrase = _("{count} or more people") if fact.count == MANY else exact
    return stated(phrase.format(count=fact.count), hedged=fact.hedged)
