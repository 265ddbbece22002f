"""How a famous sight is named."""

from seesay_engine.recognisers.famous import Famous
from seesay_engine.telling.tell import Translate, stated, tell


@tell.register
def _famous(fact: Famous, translate: Translate = str) -> str:
    return stated(translate(fact.name), hedged=fact.hedged)
