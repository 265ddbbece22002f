"""Reads numbers and sums of money, as any country writes them."""

import re
from dataclasses import dataclass
from decimal import Decimal

# The currencies that ISO 4217 gives three decimals, with their usual short forms.
_IN_THOUSANDTHS = ("BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND", "KD", "BD", "JD", "DT")
_CODES = (
    "AED|ARS|AUD|BDT|BGN|BRL|CAD|CHF|CLP|CNY|COP|CZK|DKK|EGP|EUR|GBP|GHS|HKD|HUF|IDR|ILS|INR|ISK"
    "|JPY|KES|KRW|LKR|MXN|MYR|NGN|NOK|NZD|PHP|PKR|PLN|QAR|RMB|RON|RSD|RUB|SAR|SEK|SGD|THB|TRY|TWD"
    "|UAH|USD|VND|ZAR|RM|Rp|Rs|Fr|KSh|Ksh|kr|Kr|kn|zł|Kč|Ft|TL|lei|лв|руб|грн|EURO|Euro|euros?|"
) + "|".join(_IN_THOUSANDTHS)
CURRENCY = (
    rf"(?:(?:\b[A-Z]{{1,3}})?\$|[€£¥￥₹₺₩₪₱฿₫₴₽₦₵₸円元원]|(?<![^\W\d])(?:{_CODES})(?![^\W\d])"
    r"|\bR(?=[ ]?-?\d[\d ,]*[.,]\d\d\b))"
)
_WHOLE = (
    r"[1-9]\d{0,2}(?P<group>[.,'’\u00a0\u202f ])(?:\d{2},)*\d{3}(?:(?P=group)\d{3})*(?!\d)|\d{1,15}"
)
_NUMBER = re.compile(rf"(?P<minus>[-−–])?(?P<whole>{_WHOLE})(?:[.,](?P<part>\d+))?")
_AMOUNT = re.compile(
    rf"""
    (?P<open>[(<][ ]?)?
    (?P<minus>(?<![\w.,-])[-−–—‐](?:(?<![^\t].)[ ])?|\([-−–]\)[ ]?|[▲△])?
    (?:(?P<before>{CURRENCY})\.?[ ]?(?:(?P<inner>[-−–])[ ]?|(?P<late>\())?|(?<![\d.,'’/])(?<!\d:))
    (?P<number>(?:{_WHOLE})(?:[.,](?:(?P<cents>\d{{1,3}})|(?P<dash>[-–—]{{1,2}})))?)
    (?:(?P<euro>€)(?P<euro_cents>\d\d))?
    (?!\d|[.,/:]\d|[ ]?%)
    (?P<trailing>[-−–](?![\w.])|[ ][-−–](?=\t|$)|[ ]?\([-−–]\))?
    (?(before)|(?:[ ]?(?P<after>{CURRENCY})(?![ ]?\d)(?P<last>[-−–](?![\w.])|[ ][-−–](?=\t|$))?)?)
    (?(open)[ ]?[)>])(?(late)\))
    """,
    re.VERBOSE,
)
_THREE_PLACES = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_MAYBE_A_COUNT = re.compile(r"\d+ [1-9]\d\d\.\d\d")  # "2 150.00" may be two at 150


@dataclass(frozen=True)
class Amount:
    value: Decimal  # below zero with a minus sign on either side, or in brackets
    currency: str  # as printed, or empty
    start: int
    end: int
    number: str  # as printed, without sign or currency
    ambiguous: bool  # whether `value` is only the likelier reading, so that `number` is what to say

    @property
    def figures(self) -> str:
        """With a point for decimals and nothing between thousands, as in "1234.50"."""
        return str(self.value)


def number_of(text: str, currency: str = "") -> Decimal | None:
    """The value of a text that is one number.

    In 12.500 and 12,500 the currency decides. With none, only the point marks decimals.
    """
    if not (found := _NUMBER.fullmatch(text)):
        return None
    whole, part = found["whole"], found["part"]
    if part and found["group"] == text[found.end("whole")]:
        return None
    three_places = not part and _THREE_PLACES.fullmatch(whole)
    if three_places and (currency in _IN_THOUSANDTHS or (not currency and "." in whole)):
        whole, part = whole[:-4], whole[-3:]
    value = Decimal(re.sub(r"\D", "", whole) + (f".{part}" if part else ""))
    return -value if found["minus"] else value


def amounts_in(text: str, *, bare: bool = False, currency: str = "") -> list[Amount]:
    """Numbers with cents or a currency. With `bare`, other numbers count too.

    `currency` is that of the rest of the page, if it has one.
    """
    found = []
    for match in _AMOUNT.finditer(text):
        own = match["before"] or match["after"] or match["euro"] or ""
        number, cents = match["number"], match["cents"] or match["dash"] or ""
        if match["dash"] or match["euro_cents"]:
            number = f"{number.rstrip('.,-–—')},{match['euro_cents'] or '00'}"
        value = number_of(number, own or currency)
        if value is None or not (own or bare or len(cents) == 2 or match["dash"]):
            continue
        signs = ("minus", "inner", "trailing", "last", "open", "late")
        value = -value if value and any(match[sign] for sign in signs) else value
        ambiguous = _THREE_PLACES.fullmatch(number) or (
            _MAYBE_A_COUNT.fullmatch(number) and not match["before"]
        )
        found.append(Amount(value, own, *match.span(), number, bool(ambiguous)))
    return found
