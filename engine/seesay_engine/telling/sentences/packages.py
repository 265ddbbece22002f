"""How a pack's strength and date are said."""

from datetime import date

from seesay_engine.catalogue import _, current_language
from seesay_engine.facts.paper import Label
from seesay_engine.telling.sentences.paper import doubted, quoted
from seesay_engine.telling.tell import Translate, joined, tell


@tell.register
def _label(fact: Label, translate: Translate = str) -> str:
    parts = [quoted(fact.strength)] if fact.strength else []
    for each in fact.dates:
        # Translators: {date}, which has its full stop, is printed on a pack with no label.
        bare = _("A date on it: {date}").format(date=quoted(each.quote, translate))
        parts += [quoted(each.quote, translate) if each.quote.label else bare, _passed(each.passed)]
    return joined(*parts, doubted(fact.strength, *(each.quote for each in fact.dates)))


def use_by(day: date) -> str:
    from babel.dates import format_date

    language = current_language()
    when = format_date(day, "long", locale="en_GB" if language == "en" else language)
    # Translators: {date} is a day or a month, on a pack of food or medicine.
    return joined(_("Use by {date}.").format(date=when), _passed(day < date.today()))


def _passed(passed: bool) -> str:
    # Translators: follows the date to use a food or a medicine by.
    return _("That has passed.") if passed else ""
