"""How the sentence of the second look is said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.closer_look import Shown
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _shown(fact: Shown, translate: Translate = str) -> str:
    text = translate(fact.text)
    # Translators: {sentence} says what a picture shows, and may be wrong.
    return _("Looking closer, I think: {sentence}").format(sentence=text) if fact.hedged else text
