"""Finds sums of money in text, as any country writes them."""

import re
from dataclasses import dataclass
from decimal import Decimal

# Three decimals are a whole group of thousands, except in these currencies.
_IN_THOUSANDTHS = ("BHD", "JOD", "KWD", "OMR", "TND", "KD", "BD")
_CODES = (
    "AED|ARS|AUD|BGN|BRL|CAD|CHF|CLP|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES"
    "|KRW|MXN|MYR|NGN|NOK|NZD|PHP|PKR|PLN|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|UAH|USD|VND|ZAR"
    r"|RM|Rp|Rs|Fr|kr|Kr|zł|Kč|Ft|TL|lei|Euro|euros?|"
) + "|".join(_IN_THOUSANDTHS)
_CURRENCY = rf"(?:(?:\b[A-Z]{{1,2}})?\$|[€£¥￥₹₺₩₪₱฿₫₴₽₦円元]|(?<![^\W\d])(?:{_CODES})(?![^\W\d]))"
_AMOUNT = re.compile(
    rf"""
    (?P<minus>(?<![\w.,-])[-−])?
    (?:(?P<before>{_CURRENCY})\.?[ ]?(?P<inner>[-−])?|(?<![\d.,'’/])(?<!\d:))
    (?P<whole>
        [1-9]\d{{0,2}}(?P<group>[.,'’\u00a0\u202f ])(?:\d{{2}},)*\d{{3}}(?:(?P=group)\d{{3}})*(?!\d)
        |\d{{1,9}}
    )
    (?:[.,](?P<cents>\d{{2}}|[-–—]{{1,2}})|(?P<euro>€)(?P<euro_cents>\d{{2}}))?
    (?!\d|[.,/:]\d|[ ]?%)
    (?P<trailing>-(?![\w.]))?
    (?(before)|(?:[ ]?(?P<after>{_CURRENCY})(?![ ]?\d))?)
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Amount:
    value: Decimal
    currency: str  # as printed, or empty
    start: int
    end: int

    @property
    def figures(self) -> str:
        """With a point for decimals and nothing between thousands, as in "1234.50"."""
        return str(self.value)


def amounts_in(text: str, *, bare: bool = False) -> list[Amount]:
    """Numbers with cents or a currency. With `bare`, other whole numbers count too."""
    found, at = [], 0
    while match := _AMOUNT.search(text, at):
        currency = match["before"] or match["after"] or match["euro"] or ""
        cents = match["cents"] or match["euro_cents"] or ""
        # "2 150.00" is a quantity and a price, since those who group by spaces write a comma.
        if match["group"] == " " and f".{cents}" in match[0] and cents:
            at = match.end("group")
            continue
        at = match.end()
        if not (cents or currency or bare):
            continue
        value = Decimal(re.sub(r"\D", "", match["whole"]))
        if cents:
            value = Decimal(f"{value}.{cents if cents.isdigit() else '00'}")
        elif currency in _IN_THOUSANDTHS and match["group"]:
            value = value.scaleb(-3)
        negative = value and (match["minus"] or match["inner"] or match["trailing"])
        found.append(Amount(-value if negative else value, currency, *match.span()))
    return found
