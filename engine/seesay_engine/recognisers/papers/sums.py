"""Finds each sum of money on a page. A label's role decides what is said, but never how."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from seesay_engine.facts.amounts import CURRENCY, Amount, amounts_in
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.paper import Quote
from seesay_engine.reading.quotes import MOST_LABEL_WORDS, Found, Print, Span, plain, terms

Role = Literal[
    "item", "subtotal", "extra", "rounding", "total", "grand", "due", "balance", "paid", "change",
    "aside",
]  # fmt: skip

_TAX = "tax|taxes|vat|gst|hst|pst|mwst|ust|tva|iva|btw|kdv|moms|mva|ptu|dph|pdv|[消外内]費?税"
_TOTAL = (
    "tota[l1i]|totale|totaal|totalt|summe|summa|gesamt|gesamtbetrag|gesamtsumme|betrag|toplam"
    "|suma|razem|celkem|yhteensa|i alt|ukupno|osszesen|kokku|is viso|importe|montant|итого|συνολο"
    "|合計|合计|总计|합계"
)
_WITH_TAX = terms(r"inc|incl\w*|inkl\w*|ttc|with|after|brutto|dahil|税込")
_TAX_TABLE = terms(rf"(?:{_TAX}) (?:summ\w*|analysis|breakdown|code)")
_CONDITION = terms("if you (?:miss|fail|cancel|are late|do not)|for each|per")
_OWED_TO_READER = terms(
    r"cr|in credit|(?:total|amount) credit\w*|credit (?:balance|total|amount|due)|refund\w*|to you",
    r"we owe|guthaben|gutschrift|\w*erstatt\w*|rembours\w*|votre faveur|su favor|rimborso|tegoed",
)
_SUGGESTED_TIP = re.compile(r"%.*(?:tip|gratuity)|(?:tip|gratuity).*%")
_OVERDRAWN = terms("dr|od|d|overdrawn|debit|soll|debiteur")
# The first that fits a label is its role.
_ROLES: dict[Role, re.Pattern[str]] = {
    "aside": terms(
        r"sav(?:ed?|ings?)|points?|previous|last|opening|brought forward|minimum|limit|available",
        r"total (?:qty|quantity|items?|weight|units?)|included in|(?:gift|card) balance",
        r"if|unless|page total|carried forward|ubertrag|deductions|after due|due after|late",
        r"instal+ments?|per (?:month|year)|ytd|year to date|suggested|cash back|unit price",
        rf"(?:{_TAX}) included|includes|(?:included|of which|dont|davon|enth\w*) (?:{_TAX})",
    ),
    "change": terms(
        r"chan?ge|ruckgeld|wechselgeld|zuruck|rendu|monnaie|cambio|resto|troco|wisselgeld|terug",
        r"para ustu|reszta|vaxel|お?釣り?銭?|找零",
    ),
    "balance": terms(
        r"(?:closing|ending|new|statement|final|current|account|your) balance|neuer saldo",
        r"nouveau solde|kontostand|saldo (?:final|actual)",
    ),
    "due": terms(
        r"(?:amount|amt|balance|total|payment|refund|credit) (?:now )?(?:due|payable|owed|owing)",
        r"^due(?=\W*\w{0,3}\W*$)|outstanding|(?:due|payable|owed) to you|credit balance",
        r"(?:^|amount |total |balance |left |remaining )to pay|please pay|pay this amount",
        r"(?:you|we) owe|zu zahlen|zahlbetrag|restbetrag|guthaben|a payer|a pagar|da pagare",
        r"te betalen|odenecek|att betala|do zap[lł]aty|к оплате",
    ),
    "grand": terms(
        rf"(?:grand?|rounded|final|invoice|order|genel) (?:{_TOTAL})|rechnungsbetrag|endbetrag",
        rf"(?:{_TOTAL})\W*(?:\w+\W+)?(?:rounded|after (?:round|adj)\w*)|total (?:paid|charged)",
    ),
    "rounding": terms(r"round\w*|rnd|adj\w*|arrondi|redondeo|afronding|\w*rundung|\w*rundning"),
    "subtotal": terms(
        r"sub tota[l1]\w*|sous total|zwischensumme|subtotaal|ara toplam|delsumma|小計|小计",
        r"excl\w*|ex (?:vat|gst|tax)|before|nett?|netto\w*|ht|imponibile|imponible|gross amount",
    ),
    "extra": terms(
        _TAX, r"disc\w*|rabatt?|remise|descuento|sconto|korting|indirim|coupon|voucher|promo\w*",
        r"serv\w* (?:charge|chg|fee)|svc|service|tip|gratuity|trinkgeld|shipping|delivery",
        r"postage|versand\w*|surcharge",
    ),
    "total": terms(
        _TOTAL, r"^(?:amount|amt|bal|balance|saldo|solde|fare|price|preis|prix|precio)\W*\w*\W*$"
    ),
    "paid": terms(
        r"cash|tender\w*|paid|pay|payments?|received|card|visa|master\w*|amex|debit|credit|eftpos",
        r"contactless|bar|ec|gegeben|\w*karte\w*|\w*zahlung|especes|carte|cb|paye|efectivo|tarjeta",
        r"entregado|contanti|dinheiro|cartao|contant|pin|nakit|kontant|kort|gotowka|karta",
        r"現金|现金|お?預か?り",
    ),
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Sum:
    role: Role
    value: Decimal  # with only the sign that is printed, for the page's arithmetic
    quote: Quote
    row: Span
    alone: bool = True  # whether it is the only sum under its label, which a table's row is not


def sums_in(page: Print) -> list[Sum]:
    """In the order of the page. Of several sums under one label, the last stands for them all."""
    printed = Counter(each.currency for each in amounts_in(page.text) if each.currency)
    currency = next(iter(printed)) if len(printed) == 1 else ""
    with_cents = any("." in x.figures and not x.ambiguous for x in amounts_in(page.text))

    def parse(text: str) -> list[Amount]:
        found = amounts_in(text, currency=currency)
        # Where money has no cents, a plain number at the end of a row is a sum too.
        if not (with_cents or found):
            found = [
                x for x in amounts_in(text, bare=True, currency=currency) if x.end == len(text)
            ]
        dates = dates_in(text)
        return [x for x in found if not any(d.start < x.end and x.start < d.end for d in dates)]

    sums: list[Sum] = []
    in_tax_table = False
    for found in page.values(parse):
        if not (with_cents or found.value.currency or len(found.row.cells) > 1):
            continue
        role, found = _with_role(page, found)
        own = Sum(role or "item", found.value.value, _quote(found, role), found.row)
        if not role and sums and sums[-1].row is found.row and len(found.lead) < 3:
            first = sums.pop()
            quote = replace(own.quote, label=first.quote.label)
            own = replace(own, role=first.role, quote=quote, alone=False)
        if any(each.role in ("total", "grand") for each in sums):
            # Only a table that follows a total is a recapitulation.
            since = page.rows[sums[-1].row.row : found.row.row + 1]
            in_tax_table |= any(_TAX_TABLE.search(row.plain) for row in since)
            if (own.role == "total" or own.value < 0) and _ROLES["paid"].search(found.row.plain):
                own = replace(own, role="paid")  # "Total tendered"
        if in_tax_table and (own.role in ("item", "extra", "subtotal") or not own.alone):
            own = replace(own, role="aside")
        sums.append(own)
    return sums


def _with_role(page: Print, found: Found[Amount]) -> tuple[Role | None, Found[Amount]]:
    role = _role(found.lead)
    if not role and not re.search(r"[^\W\d]{4}", found.lead):
        above = page.next_to(found.cell, -1)
        if above and not found.heading and not amounts_in(page.rows[above.row].text):
            found = replace(found, heading=above.text)  # "Amount due after 30 May"
        role = _role(plain(found.heading))
        # "Total" and "Price" also head a column of items.
        in_table = (
            len(page.rows[found.row.row - 1].cells) > 2 or len(amounts_in(found.row.text)) > 1
        )
        last = not any(amounts_in(row.text) for row in page.rows[found.row.row + 1 :])
        if role in ("total", "extra", "subtotal") and in_table and not last:
            return None, found
        found = (
            found.under_heading()
            if role or (len(found.row.cells) == 1 and not re.search(r"\d", found.heading))
            else found
        )
    conditional = role == "due" and _CONDITION.search(plain(found.quote.after))
    conditional = conditional or (role == "total" and _SUGGESTED_TIP.search(found.row.plain))
    return "aside" if conditional else role, found


def _role(label: str) -> Role | None:
    fitting = [role for role, pattern in _ROLES.items() if pattern.search(label)]
    if len(words := re.findall(r"[^\W\d]{2,}", label)) > MOST_LABEL_WORDS:
        # A sentence names a sum only by asking for it.
        return "due" if _role(" ".join(words[-4:])) == "due" else "aside"
    if "extra" in fitting and _WITH_TAX.search(label) and len(fitting) > 1:
        fitting.remove("extra")
    return fitting[0] if fitting else None


def _quote(found: Found[Amount], role: Role | None) -> Quote:
    """For scripts, words that turn a sum round become its sign."""
    amount, label, after = found.value, found.quote.label, found.quote.after
    if unit := re.search(rf"\(?({CURRENCY})\)?$", label):
        amount, label = (
            replace(amount, currency=amount.currency or unit[1]),
            label[: unit.start()].strip(" ."),
        )
    # On a bank's statement "CR" marks money that is there, and "OD" money that is owed.
    turning = _OVERDRAWN if role == "balance" else _OWED_TO_READER
    turned = turning.search(plain(f"{label} {after}")) or turning.search(
        plain(f"in {after.strip('()')}")
    )
    value = -abs(amount.value) if turned else amount.value
    # One letter after a price is its rate of tax.
    after = after if role in ("balance", "due") or len(re.findall(r"[^\W\d]", after)) > 1 else ""
    after = "" if re.fullmatch(CURRENCY, after) else after
    return replace(found.quote, value=str(value + 0), label=label, after=after, amount=amount)
