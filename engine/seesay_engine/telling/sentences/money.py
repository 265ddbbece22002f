"""How money is said. Nothing here says that a note is genuine, or adds notes up."""

from seesay_engine.catalogue import _, current_language, has_catalogue, ngettext
from seesay_engine.recognisers.hand.banknotes import Banknote, Banknotes
from seesay_engine.recognisers.hand.coins import Coins
from seesay_engine.telling.tell import Translate, stated, tell


@tell.register
def _banknotes(fact: Banknotes, translate: Translate = str) -> str:
    if not fact.currency and fact.notes:
        # Translators: {values} is a number, such as 20.
        words = _("Banknote: perhaps {values}, but I cannot tell the currency.")
        return words.format(values=", ".join(str(note.value) for note in fact.notes))
    if not fact.currency:
        # Translators: about money.
        return _("It looks like a banknote, but I cannot tell its value. Try its other side.")
    if not fact.notes:
        # Translators: {currency} is such as "US dollars".
        words = _("A banknote in {currency}, but I cannot tell its value. Try its other side.")
        return words.format(currency=_name(fact.currency, 2))
    values = ", ".join(_value(note, fact.currency) for note in fact.notes)
    # Translators: {values} is such as "20 euros", or for several notes "50 euros, 5 euros".
    words = _("Banknotes: {values}.") if len(fact.notes) > 1 else _("Banknote: {values}.")
    return words.format(values=values)


@tell.register
def _coins(fact: Coins, translate: Translate = str) -> str:
    if not fact.count:
        # Translators: the coins touch or hide each other.
        return _("Coins. Spread them on a plain surface, and I can count them.")
    # Translators: how many coins are in view.
    words = ngettext("{count} coin", "{count} coins", fact.count)
    return stated(words.format(count=fact.count), hedged=fact.hedged)


def _value(note: Banknote, currency: str) -> str:
    value = f"{note.value} {_name(currency, note.value)}"
    # Translators: {value} is a reading or a sum of money that may have been misread.
    return _("perhaps {value}").format(value=value) if note.hedged else value


def _name(currency: str, count: int) -> str:
    from babel.numbers import get_currency_name

    language = current_language()
    return get_currency_name(currency, count, language if has_catalogue(language) else "en")
