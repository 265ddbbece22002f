"""Learns a thing under the name that the user gives it."""

from collections.abc import Iterable

from seesay_engine.catalogue import _
from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.hand.belongings import Belongings, Name
from seesay_engine.recognisers.hand.codes import codes_in
from seesay_engine.recognisers.hand.marks import marks_on
from seesay_engine.recognisers.hand.packages import is_medicine
from seesay_engine.recognisers.hand.remembered import words_on
from seesay_engine.scene.flaws import is_blank
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

LONGEST_NAME = 120
_OF_A_CODE = 0.6


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        # Translators: the user is naming a thing for Seesay to remember.
        message = _("Give the thing a name of 1 to {count} letters.")
        raise SeesayError(message.format(count=LONGEST_NAME))
    return name


def remember(typed: str, views: Iterable[Scene]) -> str:
    """Gives the sentence that says how the thing will be known."""
    name, scenes = checked_name(typed), [scene for scene in views if not is_blank(scene)]
    codes = [code for scene in scenes for code in codes_in(scene) if code.symbol.sure]
    products = {code.key for code in codes if code.meaning.product}
    # A pack's other codes, such as a link to its maker, are on that maker's other packs too.
    keys = products or {code.key for code in codes}
    if len(products) > 1:
        # Translators: the user is naming a thing for Seesay to remember.
        raise SeesayError(_("I see the codes of several products. Show only one, and try again."))
    medicine = any(map(is_medicine, scenes))
    # All bar codes look alike, and so do a pharmacy's bottles.
    looks = [s for s in scenes if not medicine and glance(s).chance("code") < _OF_A_CODE]
    if not (keys or looks):
        # Translators: the user is naming a thing for Seesay to remember.
        by_code = _("A medicine is remembered only by its code. Show its bar code, and try again.")
        # Translators: the user is naming a thing for Seesay to remember.
        unseen = _("I saw nothing to remember. Show all of the thing in good light, and try again.")
        raise SeesayError(by_code if medicine else unseen)
    kept = [(s.encoding.vector, " ".join(words_on(s)), marks_on(s.picture.preview)) for s in looks]
    Belongings().add(Name(name, looked_up=False), keys, kept)
    # Translators: {name} is what the user has called a thing.
    words = _("Remembered as {name}, by its code.") if keys else _("Remembered as {name}.")
    return words.format(name=name)
