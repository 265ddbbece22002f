"""How to move a thing before a camera that faces the user."""

from seesay_engine.catalogue import _
from seesay_engine.jobs.watching.aiming import Hint
from seesay_engine.telling.tell import Translate, tell


@tell.register
def _hint(fact: Hint, translate: Translate = str) -> str:
    return {
        # Translators: advice on holding a thing before a camera.
        "nearer": _("Bring it nearer."),
        # Translators: advice on holding a thing before a camera.
        "further": _("Move it further away."),
        # Translators: advice on holding a thing before a camera.
        "left": _("Move it to your left."),
        # Translators: advice on holding a thing before a camera.
        "right": _("Move it to your right."),
        # Translators: advice on holding a thing before a camera.
        "up": _("Move it up."),
        # Translators: advice on holding a thing before a camera.
        "down": _("Move it down."),
        # Translators: advice on holding a thing before a camera.
        "glare": _("Too much glare. Tilt it a little."),
        # Translators: advice on holding a banknote before a camera.
        "over": _("Hold it flat, or turn it over."),
        # Translators: advice on holding a thing before a camera.
        "again": _("Tilt it a little, and hold still."),
    }[fact.move]
