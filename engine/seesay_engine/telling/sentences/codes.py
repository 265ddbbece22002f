"""How codes are said. Only what is known to be harmless is said unasked."""

import re
import unicodedata

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.belongings import Name
from seesay_engine.recognisers.hand.codes import Code
from seesay_engine.recognisers.hand.meanings import Meaning
from seesay_engine.recognisers.hand.unread_code import UnreadCode
from seesay_engine.telling.sentences.packages import use_by
from seesay_engine.telling.tell import Translate, joined, sentence, tell


@tell.register
def _unread(fact: UnreadCode, translate: Translate = str) -> str:
    # Translators: a bar code or QR code is in the picture.
    return _("It looks like a code, but I cannot read it.")


@tell.register
def _code(fact: Code, translate: Translate = str) -> str:
    meaning = fact.meaning
    if (
        fact.asked_for
        and fact.symbol.sure
        and (meaning.password or meaning.use in ("text", "data"))
    ):
        return spelt_out(fact)
    if fact.name:
        what = named(fact.name)
    else:
        # Translators: {code} is "QR code" or "Bar code", and {meaning} says what it holds.
        what = _("{code}: {meaning}").format(code=_kind(fact), meaning=_meaning(meaning))
    return joined(
        # Translators: comes before a bar code that was hard to read.
        "" if fact.symbol.sure else _("I am not sure of this code."),
        what,
        use_by(meaning.expiry) if meaning.expiry else "",
        # Translators: {batch} is the lot number of a medicine or a food.
        _("Batch {batch}.").format(batch=meaning.batch) if meaning.batch else "",
    )


def named(name: Name) -> str:
    if name.looked_up:
        # Translators: {name} is a product. Open Food Facts is a database that anyone can edit.
        return _("{name}, by Open Food Facts.").format(name=name.text)
    # Translators: {name} is what the user called the thing that has this code.
    return _("{name}, by its code.").format(name=name.text)


def spelt_out(code: Code) -> str:
    """All of it, for a user who has asked. A password's every sign and capital matters."""
    if not (password := code.meaning.password):
        return sentence(_in_threes(code.symbol.text))
    # Translators: one letter of a password that is being spelt out.
    signs = (_("capital {letter}").format(letter=s) if s.isupper() else s for s in password)
    # Translators: {signs} is the password again, sign by sign.
    words = _("Password: {password}. That is {signs}.")
    return words.format(password=password, signs=", ".join(map(_sign_name, signs)))


def _sign_name(sign: str) -> str:
    """Voices skip punctuation."""
    return sign if len(sign) > 1 or sign.isalnum() else unicodedata.name(sign, sign).lower()


def _kind(code: Code) -> str:
    if code.symbol.family == "QRCode":
        # Translators: a square code.
        return _("QR code")
    # Translators: any code that is not a QR code.
    return _("Bar code")


def _in_threes(figures: str) -> str:
    """Else a voice reads them as billions."""
    return " ".join(re.findall(r"\d{1,3}", figures)) if figures.isdecimal() else figures


def _meaning(meaning: Meaning) -> str:
    about = meaning.about
    if meaning.use == "payment":
        return _payment(meaning)
    if not about:
        return _unnamed(meaning)
    if meaning.use == "wifi" and meaning.password:
        # Translators: what a code holds. The password is not spoken.
        return _("the Wi-Fi network {name}, with its password.").format(name=about)
    return {
        # Translators: what a code holds. {name} is a web site.
        "link": _("a link to {name}."),
        # Translators: what a code holds.
        "wifi": _("the Wi-Fi network {name}."),
        # Translators: what a code holds. {name} is a person or a firm.
        "contact": _("contact details for {name}."),
        # Translators: what a code holds. {name} is the event's title.
        "event": _("an event, {name}."),
        # Translators: what a code holds. {name} is an address.
        "mail": _("an email to {name}."),
        # Translators: what a code holds.
        "phone": _("the phone number {name}."),
        # Translators: what a code holds. {name} is a latitude and a longitude.
        "place": _("a place on the map, at {name}."),
        # Translators: what a code holds. {name} is a number.
        "product": _("product {name}."),
        # Translators: what a code holds. {name} is a number.
        "book": _("a book, ISBN {name}."),
        # Translators: what a code holds. {name} is a number.
        "medicine": _("a medicine, number {name}."),
    }[meaning.use].format(name=about if meaning.use == "phone" else _in_threes(about))


def _unnamed(meaning: Meaning) -> str:
    return {
        # Translators: what a code holds.
        "wifi": _("a Wi-Fi network."),
        # Translators: what a code holds.
        "contact": _("contact details."),
        # Translators: what a code holds: an entry for a calendar.
        "event": _("an event."),
        # Translators: what a code holds.
        "product": _("a product."),
        # Translators: what a code holds. It could be a password.
        "text": _("text that may be private, which I say only if you ask."),
        # Translators: what a code holds: a ticket's number, say.
    }.get(meaning.use) or _("data for a machine, which I say only if you ask.")


def _payment(meaning: Meaning) -> str:
    if meaning.amount and meaning.about:
        # Translators: what a code holds. {name} is the payee, as the code itself claims.
        words = _("a request to pay {amount} to {name}.")
    elif meaning.amount:
        # Translators: what a code holds.
        words = _("a request to pay {amount}.")
    else:
        # Translators: what a code holds. {name} is the payee, as the code itself claims.
        words = _("a request to pay {name}.") if meaning.about else _("a request to pay.")
    return words.format(amount=meaning.amount, name=meaning.about)
