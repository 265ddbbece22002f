"""How a document's key facts are said."""

import re
from contextlib import suppress
from datetime import date

from seesay_engine.catalogue import _, current_language
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.paper import AddedPage, KeyFacts, Quote, Repeated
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
    parts = [_what(facts, translate), directions(facts, translate)]
    if facts.addressee:
        # Translators: {name} is the person to whom an envelope is addressed.
        addressed = _("To {name}")
        # Translators: {name} is the person for whom a medicine is meant.
        addressed = _("For {name}") if facts.dose else addressed
        parts.append(sentence(addressed.format(name=facts.addressee.value)))
    sums = sorted(filter(None, (facts.total, *facts.amounts)), key=lambda each: each.place.top)
    parts += [quoted(each, translate) for each in sums]
    parts.append(doubted(*sums))
    said = f"{facts.title}\n{facts.dose.value if facts.dose else ''}"
    remarks = [each for each in facts.remarks if each not in said]
    if facts.due and not any(facts.due.label in each for each in remarks):
        parts.append(quoted(facts.due, translate))
    parts += [sentence(translate(spoken_figures(each))) for each in remarks]
    if facts.date:
        # Translators: {date} is the date of a document.
        dated = _("Dated {date}.").format(date=spoken_value(facts.date))
        labelled = len(facts.date.label) > len("Datum")
        parts.append(quoted(facts.date, translate) if labelled else _ended(dated, facts.date))
    return joined(*dict.fromkeys(parts), doubted(facts.medicine, facts.due, facts.date))


def directions(facts: KeyFacts, translate: Translate = str) -> str:
    if not facts.dose:
        return ""
    name = sentence(spoken_figures(facts.medicine.value)) if facts.medicine else ""
    text = joined(name, sentence(translate(spoken_figures(facts.dose.sentence))))
    if facts.dose.hedged:
        # Translators: follows a medicine's directions.
        return joined(text, _("I am not sure that I read those directions rightly."))
    # Translators: {text} is what a medicine's label says.
    return text if is_plain("directions") else _("As I read it: {text}").format(text=text)


def _what(facts: KeyFacts, translate: Translate) -> str:
    name = paper_name(facts.paper) if facts.paper and not facts.named else ""
    name = translate(facts.title) if facts.title else name
    if facts.sender and facts.paper == "business card":
        # Translators: {name} is the name on a business card.
        return sentence(_("Business card of {name}").format(name=facts.sender.value))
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


def quoted(quote: Quote, translate: Translate = str) -> str:
    """An amount or a date, between the words that are printed before and after it."""
    if quote.sentence:
        return _ended(translate(spoken_figures(quote.sentence)), quote)
    # A voice may spell out a word in capitals.
    label = (
        quote.label.capitalize() if quote.label.isalpha() and len(quote.label) > 4 else quote.label
    )
    # Translators: explains "CR" after a sum of money, which is in the reader's favour.
    after = (
        _("CR, in credit")
        if quote.after.strip(".").upper() == "CR"
        else quote.after and translate(quote.after)
    )
    value = joined(spoken_value(quote), after).replace(" .", ".").replace(" ,", ",")
    return _ended(f"{translate(label)}: {value}" if label else value, quote)


def _ended(text: str, quote: Quote) -> str:
    # Translators: {text} is a fact that was read, such as "Total: £12.40".
    return _("{text}, I think.").format(text=text.rstrip(".")) if quote.unproven else sentence(text)


def doubted(*quotes: Quote | None) -> str:
    figures = ", ".join(spoken_value(x) for x in quotes if x and x.hedged and not x.unproven)
    # Translators: {figures} is a list of numbers that may have been misread.
    return figures and _("I am not sure of {figures}.").format(figures=figures)


@tell.register
def _added_page(page: AddedPage, translate: Translate = str) -> str:
    # Translators: said before a page that was added to a document with the camera.
    return _("Page {number}.").format(number=page.number)


@tell.register
def _repeated(_shot: Repeated, translate: Translate = str) -> str:
    # Translators: a camera shot has only lines that were read before.
    return _("I have read this already. Show me the next part.")


def spoken_value(quote: Quote) -> str:
    """As the listener writes it, since a voice takes another decimal mark for one of thousands."""
    from babel.dates import format_date
    from babel.numbers import get_decimal_symbol

    locale = "en_GB" if current_language() == "en" else current_language()
    if amount := quote.amount:
        figures = str(abs(amount.value)).replace(".", get_decimal_symbol(locale))
        figures = amount.number if amount.ambiguous else figures
        leads = current_language() == "en" and not amount.currency[-1:].isalpha()
        text = f"{amount.currency}{figures}" if leads else joined(figures, amount.currency)
        # Translators: said before a negative number.
        return joined(_("minus") if amount.value < 0 else "", text)
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d(-\d\d)?", quote.value):
            form = "long" if quote.value.count("-") > 1 else "LLLL y"
            return format_date(date.fromisoformat(f"{quote.value}-01"[:10]), form, locale)
    return quote.value
