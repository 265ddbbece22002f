"""How a pack's strength and date are said."""

from datetime import date

from seesay_engine.catalogue import _, current_language
from seesay_engine.recognisers.hand.packages import Label, Printed
from seesay_engine.telling.tell import Translate, joined, tell


@tell.register
def _label(fact: Label, translate: Translate = str) -> str:
    parts = []
    if fact.strength:
        # Translators: {amount} is a medicine's strength as printed, such as "500 mg".
        parts += [_("Strength {amount}.").format(amount=fact.strength.text), _doubt(fact.strength)]
    if (expiry := fact.expiry) and fact.expiry_print:
        day = expiry.last_day
        when = spoken_day(day, whole_month=expiry.whole_month) if day else expiry.printed
        parts += [use_by(when, day, best_before=expiry.best_before), _doubt(fact.expiry_print)]
    return joined(*parts)


def spoken_day(day: date, *, whole_month: bool = False) -> str:
    from babel.dates import format_date

    language = current_language()
    form = "LLLL y" if whole_month else "long"
    return format_date(day, form, locale="en_GB" if language == "en" else language)


def use_by(when: str, day: date | None, *, best_before: bool = False) -> str:
    # Translators: {date} is a day or a month, on a pack of food or medicine.
    words = _("Best before {date}.") if best_before else _("Use by {date}.")
    # Translators: follows the date to use a food or a medicine by.
    passed = _("That has passed.") if day and day < date.today() else ""
    return joined(words.format(date=when), passed)


def _doubt(printed: Printed) -> str:
    # Translators: {figures} is a list of numbers that may have been misread.
    return _("I am not sure of {figures}.").format(figures=printed.text) if printed.hedged else ""
