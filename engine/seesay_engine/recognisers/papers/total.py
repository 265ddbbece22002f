"""Chooses a page's total, and checks it against the page's own arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from seesay_engine.facts.paper import Total
from seesay_engine.recognisers.papers.sums import Sum

_TOTALS = ("total", "grand", "due")
_MOST_STEPS = 5  # with more, some way of adding them up would fit by chance
_ROUNDING = Decimal("0.10")


def total_of(sums: Sequence[Sum]) -> Total | None:
    """Hedged unless the page bears it out, or has nothing to check it by."""
    ledger = _Ledger(sums)
    chosen = ledger.settled() or ledger.rounded(ledger.last_total()) or ledger.paid_subtotal()
    if chosen is None:
        return None
    hedged = not ledger.bears_out(chosen)
    quote = chosen.row.quote(chosen.amount.start, chosen.amount.end)
    owed = chosen.role == "due" and chosen.value > 0 and not ledger.after(chosen, "paid", "change")
    same = [each.amount.currency for each in sums if each.value == chosen.value]
    currency = chosen.amount.currency or next(filter(None, same), "")
    return Total(str(chosen.value), hedged, quote.place, currency, "to-pay" if owed else "total")


def balance_of(sums: Sequence[Sum]) -> Total | None:
    """What a statement closes with."""
    found = [each for each in sums if each.role == "balance"]
    if not found:
        return None
    last = found[-1]
    quote = last.row.quote(last.amount.start, last.amount.end)
    hedged = quote.hedged or len({each.value for each in found}) > 1
    # On a bank's statement "CR" marks money that is there, and "OD" money that is owed.
    overdrawn = last.row.plain[last.amount.end :].split()[:1] in (["dr"], ["od"], ["d"])
    value = -last.amount.value if overdrawn else last.amount.value
    return Total(str(value), hedged, quote.place, last.amount.currency, "balance")


@dataclass(frozen=True)
class _Ledger:
    sums: Sequence[Sum]

    def having(self, *roles: str) -> list[Sum]:
        return [each for each in self.sums if each.role in roles]

    def after(self, one: Sum, *roles: str) -> list[Sum]:
        return [each for each in self.sums[self.sums.index(one) + 1 :] if each.role in roles]

    def spent(self) -> set[Decimal]:
        """What was handed over less the change, for each way of reading the payment."""
        found = set()
        for change in self.having("change")[:1]:
            paid = [abs(each.value) for each in self.having("paid") if each.value]
            found |= {given - abs(change.value) for given in [*paid, sum(paid, Decimal(0))]}
        return {value for value in found if value > 0}

    def settled(self) -> Sum | None:
        """The total that the payment comes to, even if its label was misread or is missing."""
        totals, spent = self.having(*_TOTALS), self.spent()
        if fitting := [each for each in totals if each.value in spent]:
            return fitting[-1]
        for each in reversed(self.having("item", "subtotal", "rounding", "extra", "paid")):
            rounded = any(abs(each.value - total.value) < _ROUNDING for total in totals)
            if each.value in spent and (rounded or not totals):
                return each
        return None

    def rounded(self, total: Sum | None) -> Sum | None:
        """The figure that a rounding leads to, where that is printed with no label of its own."""
        if total is None:
            return None
        wanted = {total.value + each.value for each in self.after(total, "rounding")}
        later = self.after(total, "item", "rounding", "subtotal", "paid")
        return next((each for each in later if each.value in wanted - {total.value}), total)

    def paid_subtotal(self) -> Sum | None:
        """Some tills print a "net total", and then the payment."""
        paid = {each.value for each in self.having("paid")}
        return next((each for each in self.having("subtotal")[-1:] if each.value in paid), None)

    def last_total(self) -> Sum | None:
        totals = self.having(*_TOTALS)
        # Nothing left to pay is not what the thing cost.
        paid_up = any(each.value > 0 for each in self.having("paid"))
        totals = [each for each in totals if each.value or not paid_up] or totals
        # What follows the change is about something else.
        totals = [each for each in totals if self.after(each, "change")] or totals
        totals = [each for each in totals if each.alone] or totals
        # A total of points or of tax, under a label that is not known, is far too small.
        least = max((each.value for each in self.having("subtotal")), default=Decimal(0)) / 4
        totals = [each for each in totals if each.value >= least or each.role == "due"] or totals
        named = [each for each in totals if each.role != "total"]
        if not named:
            return totals[-1] if totals else None
        # A tip or a rounding may come after even a grand total.
        later = [each for each in totals if each in self.after(named[-1], "total")]
        return next((each for each in later[::-1] if self._follows(each, named[-1])), named[-1])

    def bears_out(self, total: Sum) -> bool:
        if spent := self.spent():
            # With no change given, the payment is only the same figure printed again.
            return total.value in spent and (total.role in _TOTALS or self._adds_up(total))
        if self._is_outdone(total):
            return False
        if self._adds_up(total):
            return True
        legible = not total.row.quote(total.amount.start, total.amount.end).hedged
        others = [each for each in self.sums if each is not total]
        if any(abs(each.value) == total.value for each in others if each.role != "item"):
            return legible and not self._is_at_odds(total)
        return legible and all(each.role == "aside" or each.value == total.value for each in others)

    def _is_outdone(self, total: Sum) -> bool:
        """Whether the page seems to go on to another figure, whose label was not understood."""
        if any(
            each.value and abs(each.value) < _ROUNDING for each in self.after(total, "rounding")
        ):
            return True
        if any(each.value != total.value for each in self.having("due") if each.value):
            return True
        paid = [abs(each.value) for each in self.after(total, "paid") if each.value]
        return any(value < total.value for value in paid) and sum(paid) < total.value

    def _is_at_odds(self, total: Sum) -> bool:
        """Whether a subtotal and its extras stand right above, and come to something else."""
        above = [each for each in self.having("subtotal") if total in self.after(each, total.role)]
        return bool(above) and all(each.value != total.value for each in above)

    def _adds_up(self, total: Sum) -> bool:
        twins = [each for each in self.having(*_TOTALS, "subtotal") if each.value == total.value]
        starts = self.having(*_TOTALS, "subtotal", "aside")
        return any(
            self._items_make(one) or any(self._follows(one, start) for start in starts)
            for one in (total, *twins)
        )

    def _follows(self, total: Sum, start: Sum) -> bool:
        """Whether the taxes, charges and discounts between two sums lead from one to the other."""
        between = self.sums[self.sums.index(start) + 1 : self.sums.index(total)]
        steps = [each.value for each in between if each.value]
        return (
            bool(steps)
            and start.value != total.value
            and _reaches(total.value - start.value, steps)
        )

    def _items_make(self, total: Sum) -> bool:
        before = self.sums[: self.sums.index(total)]
        items = [each.value for each in before if each.role == "item"]
        steps = [each.value for each in before if each.role in ("extra", "rounding") and each.value]
        return bool(items) and _reaches(total.value - sum(items), steps)


def _reaches(gap: Decimal, steps: Sequence[Decimal]) -> bool:
    """A tax may be added or already be in the price, and a discount often has no minus sign."""
    if not gap or len(steps) > _MOST_STEPS:
        return gap in (0, sum(steps))
    ways = product((1, 0, -1), repeat=len(steps))
    return any(
        sum(sign * step for sign, step in zip(way, steps, strict=True)) == gap for way in ways
    )
