"""How a document's key facts are said."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal

from seesay_engine.catalogue import _, current_language
from seesay_engine.facts.paper import AddedPage, KeyFacts, Quote, Repeated, Total
from seesay_engine.facts.picture import Paper
from seesay_engine.telling.sentences.figures import spoken_figures
from seesay_engine.telling.tell import Translate, joined, sentence, tell


def paper_name(paper: Paper) -> str:
    return {
        # Translators: a sort of document, from a shop's till; starts a description.
        "receipt": _("Receipt"),
        # Translators: a sort of document.
        "invoice": _("Invoice"),
        # Translators: a sort of document, which asks for money for gas or water, say.
        "bill": _("Bill"),
        # Translators: a sort of document, which comes by post.
        "letter": _("Letter"),
        # Translators: a sort of document.
        "envelope": _("Envelope"),
        # Translators: a sort of document, with fields to fill in.
        "form": _("Form"),
        # Translators: a sort of document, from a bank.
        "statement": _("Statement"),
        # Translators: a sort of document, which a pharmacy sticks on a medicine.
        "prescription label": _("Prescription label"),
        # Translators: a sort of document, for a journey or a show.
        "ticket": _("Ticket"),
        # Translators: a sort of document, in a restaurant.
        "menu": _("Menu"),
        # Translators: a sort of document, from a presentation.
        "slide": _("Slide"),
        # Translators: a sort of document, with rows and columns.
        "table": _("Table"),
        # Translators: a sort of document.
        "business card": _("Business card"),
    }[paper]


@tell.register
def _key_facts(facts: KeyFacts, translate: Translate = str) -> str:
    parts = [_what(facts)]
    doubts = [quote.value for quote in (facts.medicine,) if quote and quote.hedged]
    if facts.addressee:
        # Translators: {name} is the person to whom an envelope is addressed.
        parts.append(sentence(_("To {name}").format(name=facts.addressee.value)))
    if facts.medicine:
        parts.append(sentence(spoken_figures(facts.medicine.value)))
    if facts.dose:
        parts.append(sentence(translate(spoken_figures(facts.dose.value))))
    if facts.dose and facts.dose.hedged:
        # Translators: follows a medicine's directions.
        parts.append(_("I am not sure that I read those directions rightly."))
    parts += _money_and_days(facts)
    doubts += [_money(total) for total in (facts.total,) if total and total.hedged]
    doubts += [_day(day) for day in (facts.due, facts.date) if day and day.hedged]
    if doubts:
        # Translators: {figures} is a list of numbers that may have been misread.
        parts.append(_("I am not sure of {figures}.").format(figures=", ".join(doubts)))
    return joined(*parts)


def _what(facts: KeyFacts) -> str:
    name = paper_name(facts.paper) if facts.paper else ""
    if not facts.sender:
        return name and sentence(name)
    sender = facts.sender.value
    if facts.sender.hedged:
        # Translators: {sender} is the name of a shop, a company or a person.
        return joined(
            name and sentence(name), sentence(_("Probably from {sender}").format(sender=sender))
        )
    # Translators: {paper} is a sort of document, such as "Receipt", and {sender} a name.
    words = _("{paper} from {sender}") if name else _("From {sender}")
    return sentence(words.format(paper=name, sender=sender))


def _money_and_days(facts: KeyFacts) -> Iterator[str]:
    if total := facts.total:
        yield {
            # Translators: {amount} is a sum of money.
            "total": _("Total {amount}."),
            # Translators: {amount} is the sum of money that a bill asks for.
            "to-pay": _("To pay: {amount}."),
            # Translators: {amount} is the sum with which a bank statement ends.
            "balance": _("Closing balance {amount}."),
        }[total.name].format(amount=_money(total))
    if facts.due:
        # Translators: {date} is the day by which a bill must be paid.
        yield _("Due by {date}.").format(date=_day(facts.due))
    if facts.date:
        # Translators: {date} is the date of a document.
        yield _("Dated {date}.").format(date=_day(facts.date))


@tell.register
def _added_page(page: AddedPage, translate: Translate = str) -> str:
    # Translators: said before a page that was added to a document with the camera.
    return _("Page {number}.").format(number=page.number)


@tell.register
def _repeated(_shot: Repeated, translate: Translate = str) -> str:
    # Translators: a camera shot has only lines that were read before.
    return _("I have read this already. Show me the next part.")


def _locale() -> str:
    return "en_GB" if current_language() == "en" else current_language()


def _money(total: Total) -> str:
    """With the listener's decimal mark, since a voice takes the other for a mark of thousands."""
    from babel.numbers import get_decimal_symbol

    value, currency = Decimal(total.value), total.currency
    figures = str(abs(value)).replace(".", get_decimal_symbol(_locale()))
    leads = current_language() == "en" and not currency[-1:].isalpha()
    text = f"{currency}{figures}" if leads else joined(figures, currency)
    return spoken_figures(f"-{text}") if value < 0 else text


def _day(day: Quote) -> str:
    from babel.dates import format_date

    with suppress(ValueError):
        return format_date(date.fromisoformat(day.value), "long", _locale())
    return day.value
