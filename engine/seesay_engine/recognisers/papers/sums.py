"""Finds each sum of money on a page, and what its label says that it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from seesay_engine.facts.amounts import Amount, amounts_in
from seesay_engine.facts.dates import dates_in
from seesay_engine.recognisers.papers.rows import Run, next_to
from seesay_engine.recognisers.papers.terms import terms

Role = Literal[
    "item", "subtotal", "extra", "rounding", "total", "grand", "due", "balance", "paid", "change",
    "aside",
]  # fmt: skip

_TAX = "tax|taxes|vat|gst|hst|pst|sst|mwst|ust|tva|iva|btw|kdv|moms|mva|ptu|ppn|cukai|[消外内]費?税"
_TOTAL = (
    "t[o0]ta[l1i]|totale|totaal|totalt|summe|summa|gesamt|gesamtbetrag|gesamtsumme|betrag|toplam"
    "|suma|razem|celkem|yhteensa|i alt|jumlah|importe|montant|итого|συνολο|合計|合计|总计"
)
_WITH_TAX = terms(r"inc|incl\w*|inkl\w*|ttc|with|after|brutto|dahil|税込")
_TAX_TABLE = terms(rf"(?:{_TAX}) (?:summ\w*|analysis|breakdown|code)")
_CONDITION = terms("if you (?:miss|fail|cancel|are late|do not)|for each|per")
_CREDIT = re.compile(r" ?(?:cr|in credit)\b")
# The first that fits a label is its role.
_ROLES: tuple[tuple[Role, re.Pattern[str]], ...] = (
    ("aside", terms(
        r"sav(?:ed?|ings?)|points?|previous|last|opening|brought forward|minimum|limit|available",
        r"total (?:qty|quantity|items?|weight|units?)|included in|(?:gift|card) balance|remaining",
        r"if|unless|page total|carried forward|ubertrag|deductions",
        r"after due|due after|late|instal+ments?",
        r"per (?:month|year)|estimated?|ytd|year to date|suggested|cash back",
        rf"(?:{_TAX}) included|includes|(?:included|of which|dont|davon|enth\w*) (?:{_TAX})",
    )),
    ("change", terms(
        r"chan?ge|ruckgeld|wechselgeld|zuruck|rendu|monnaie|cambio|resto|troco|wisselgeld|terug",
        r"para ustu|reszta|baki|kembali\w*|vaxel|お?釣り?銭?|找零",
    )),
    ("balance", terms(r"(?:closing|ending|new|statement|final) balance|neuer saldo|nouveau solde")),
    ("due", terms(
        r"(?:amount|amt|balance|total|payment) (?:now )?(?:due|payable|owed|owing|outstanding)",
        r"^due(?=\W*\w{0,3}\W*$)",
        r"(?:^|amount |total |balance |left )to pay|please pay|pay this amount|you owe",
        r"zu zahlen|zahlbetrag|a payer|a pagar",
        r"da pagare|te betalen|odenecek|att betala|do zap[lł]aty|к оплате",
    )),
    ("grand", terms(
        rf"(?:grand?|rounded|final|nett|invoice|order|genel) (?:{_TOTAL})",
        r"rechnungsbetrag|endbetrag",
        rf"(?:{_TOTAL})\W*(?:\w+\W+)?(?:rounded|after (?:round|adj)\w*)|total (?:paid|charged)",
    )),
    ("rounding", terms(r"round\w*|rnd|adj\w*|arrondi|redondeo|afronding|\w*rundung|\w*rundning")),
    ("subtotal", terms(
        r"sub tota[l1]\w*|sous total|zwischensumme|subtotaal|ara toplam|delsumma|小計|小计",
        r"excl\w*|ex (?:vat|gst|tax)|before|net|netto\w*|ht|imponibile|base imponible|gross amount",
    )),
    ("extra", terms(
        _TAX, r"disc\w*|rabatt?|remise|descuento|sconto|korting|indirim|coupon|voucher|promo\w*",
        r"serv\w* (?:charge|chg|fee)|srv|svc|service|tip|gratuity|trinkgeld|shipping|delivery",
        r"postage|versand\w*|surcharge",
    )),
    ("total", terms(_TOTAL, r"^(?:amount|amt|balance|fare|price|preis|prix|precio)")),
    ("paid", terms(
        r"cash|tender\w*|paid|pay|payments?|received|card|visa|master\w*|amex|debit|credit|eftpos",
        r"contactless|bar|gegeben|\w*karte\w*|especes|carte|cb|efectivo|entregado|tarjeta|contanti",
        r"dinheiro|cartao|contant|pin|nakit|kontant|kort|gotowka|karta|tunai|現金|现金|お?預か?り",
    )),
)  # fmt: skip
_LONGEST_LABEL = 7  # words


@dataclass(frozen=True, eq=False)
class Sum:
    role: Role
    value: Decimal
    amount: Amount
    row: Run
    alone: bool  # whether it is the only sum under its label, which a row of a table is not


def sums_in(rows: Sequence[Run]) -> list[Sum]:
    """In the order of the page. Of several sums under one label, the last stands for them all."""
    with_cents = sum("." in found.figures for row in rows for found in _amounts(row, bare=False))
    found: list[Sum] = []
    in_tax_table = False
    for index, row in enumerate(rows):
        # Only a table that follows a total is a recapitulation.
        if _TAX_TABLE.search(row.plain) and any(each.role != "item" for each in found):
            in_tax_table = True
        for role, amounts in _labelled(rows, index, bare=not with_cents):
            if in_tax_table and (role in ("item", "extra", "subtotal") or len(amounts) > 1):
                role = "aside"
            totalled = any(each.role in ("total", "grand") for each in found)
            if role == "total" and totalled and dict(_ROLES)["paid"].search(row.plain):
                role = "paid"  # "Total tendered"
            last = amounts[-1]
            value = -last.value if _CREDIT.match(row.plain, last.end) else last.value
            found.append(Sum(role, value, last, row, alone=len(amounts) == 1))
    return found


def _amounts(row: Run, *, bare: bool) -> list[Amount]:
    dates = dates_in(row.text)
    found = amounts_in(row.text, bare=bare)
    return [one for one in found if not any(d.start < one.end and one.start < d.end for d in dates)]


def _labelled(
    rows: Sequence[Run], index: int, *, bare: bool
) -> Iterator[tuple[Role, list[Amount]]]:
    row = rows[index]
    amounts = _amounts(row, bare=False)
    # Where money has no cents, a plain number at the end of a row is a sum too.
    if bare and not amounts and len(row.cells) > 1:
        amounts = [each for each in _amounts(row, bare=True) if each.end == len(row.text)]
    group: list[Amount] = []
    role: Role = "item"
    for amount in amounts:
        label = row.plain[group[-1].end if group else 0 : amount.start]
        own = _role(_nearest(row, label, amount)) or _role(label)
        if not own and not re.search(r"[^\W\d]{4}", label):
            own = _role_above(rows, index, row.cell_at(amount.start))
        if own == "due" and _CONDITION.search(row.plain, amount.end):
            own = "aside"
        if own and group:
            yield role, group
            group = []
        role = own or (role if group else "item")
        group.append(amount)
    if group:
        yield role, group


def _nearest(row: Run, label: str, amount: Amount) -> str:
    """The last cell of a label that has words, since another column may stand further left."""
    before = row.cells[: row.cells.index(row.cell_at(amount.start)) + 1]
    for cell in reversed(before):
        words = cell.plain.partition(row.plain[amount.start : amount.end])[0]
        if re.search(r"[^\W\d]{4}", words) and words.strip() in label:
            return words
    return label


def _role_above(rows: Sequence[Run], index: int, cell: Run) -> Role | None:
    above = next_to(rows, index, cell, -1)
    if above is None or amounts_in(above.text):
        return None
    role = _role(above.plain)
    # "Total" and "Price" also head a column of items.
    heads_items = role in ("total", "extra", "subtotal") and len(rows[index - 1].cells) > 2
    return None if heads_items else role


def _role(label: str) -> Role | None:
    label = label.strip(" *#:-")
    fitting = [role for role, pattern in _ROLES if pattern.search(label)]
    if len(words := re.findall(r"[^\W\d]{2,}", label)) > _LONGEST_LABEL:
        # A sentence names a sum only by asking for it.
        asks = "aside" not in fitting and _role(" ".join(words[-4:])) == "due"
        return "due" if asks else "aside"
    if "extra" in fitting and _WITH_TAX.search(label) and len(fitting) > 1:
        fitting.remove("extra")
    return fitting[0] if fitting else None
