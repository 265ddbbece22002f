"""Chooses a page's total, and checks it against the page's own arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain, product

from seesay_engine.reading.quotes import WORD
from seesay_engine.recognisers.papers.sums import Sum

_TOTALS = ("total", "grand", "due", "balance")
_MOST_STEPS = 5  # with more, some way of adding them up would fit by chance
_MOST_ROUNDING = Decimal("0.10")  # tills round to five or ten cents


def totals_of(sums: Sequence[Sum]) -> list[Sum]:
    """The total and what is left to pay, where they differ, in the order of the page."""
    ledger = _Ledger(sums)
    last = ledger.settled() or ledger.rounded(ledger.last_total()) or ledger.unnamed()
    if last is None:
        return []
    chosen = [last]
    if last.role == "due":
        whole = _Ledger([x for x in sums if x.role not in ("due", "balance")]).last_total()
        chosen += [whole] if whole and whole.value > last.value else []
    for later in ledger.after(last, "due", "balance")[-1:]:
        chosen += [later] if later.value != last.value else []
    return [ledger.checked(each) for each in sums if each in chosen]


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
        for each in [
            *self.having("item", "subtotal", "rounding", "extra")[::-1],
            *self.having("paid"),
        ]:
            rounded = any(abs(each.value - total.value) < _MOST_ROUNDING for total in totals)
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

    def unnamed(self) -> Sum | None:
        """Where no label is known: what was paid, or what the items come to, or the most, twice."""
        paid = {each.value for each in self.having("paid")}
        named = [x for x in self.having("item", "subtotal", "paid") if WORD.search(x.quote.label)]
        labels, values = [x.quote.label for x in named], [x.value for x in self.sums]
        named = [
            x for x in named[::-1] if labels.count(x.quote.label) == 1 and x is not self.sums[0]
        ]
        found = chain(
            (x for x in named if x.value in paid and x.role == "subtotal"),
            (x for x in named if x is not self.sums[1] and self._adds_up(x)),
            (
                x
                for x in named
                if x.role != "item" and x.value == max(values) and values.count(x.value) > 1
            ),
        )
        return next(found, None)

    def last_total(self) -> Sum | None:
        totals = self.having(*_TOTALS)
        # Nothing left to pay is not what the thing cost.
        totals = [each for each in totals if each.value or each.role == "balance"] or totals
        # What follows the change is about something else.
        totals = [each for each in totals if self.after(each, "change")] or totals
        totals = [each for each in totals if each.alone] or totals
        # A total of points or of tax, under a label that is not known, is far too small.
        least = max((each.value for each in self.having("subtotal")), default=Decimal(0)) / 4
        paid = {abs(each.value) for each in self.having("paid")}
        least = max([least, *(each.value for each in totals if each.value in paid)])
        totals = [each for each in totals if each.value >= least or each.role != "total"] or totals
        named = [each for each in totals if each.role != "total"]
        if not named:
            return totals[-1] if totals else None
        # A tip or a rounding may come after even a grand total.
        later = [each for each in totals if each in self.after(named[-1], "total")]
        return next((each for each in later[::-1] if self._follows(each, named[-1])), named[-1])

    def checked(self, total: Sum) -> Sum:
        """Hedged unless the page bears it out, or has nothing to check it by."""
        borne = self._bears_out(total)
        confirmed = borne and (total.value in self.spent() or self._adds_up(total))
        quote = replace(total.quote, hedged=not borne, confirmed=confirmed)
        twins = (each.quote.amount for each in (total, *self.sums) if each.value == total.value)
        return replace(total, quote=replace(quote, amount=next(
            (each for each in twins if each and each.currency), quote.amount
        )))  # fmt: skip

    def _bears_out(self, total: Sum) -> bool:
        # Nothing may be left to pay, but a total of nothing beside a payment is a misreading.
        settled = not total.value and (total.role == "due" or not self.spent())
        if total.role == "balance" or total.quote.sentence or settled:
            return not total.quote.hedged
        if (spent := self.spent()) and not self.after(total, "due"):
            # With no change given, the payment is only the same figure printed again.
            return total.value in spent and (total.role in _TOTALS or self._adds_up(total))
        # Under a label that is not known, a sum that adds up may be a subtotal.
        if total.role == "item" and not self.having(*_TOTALS):
            return False
        if self._is_outdone(total):
            return False
        if self._adds_up(total):
            return True
        legible = not total.quote.hedged
        others = [each for each in self.sums if each is not total]
        if any(abs(each.value) == total.value for each in others if each.role != "item"):
            return legible and not self._is_at_odds(total)
        return legible and all(each.role == "aside" or each.value == total.value for each in others)

    def _is_outdone(self, total: Sum) -> bool:
        """Whether the page seems to go on to another figure, whose label was not understood."""
        if any(0 < abs(each.value) < _MOST_ROUNDING for each in self.after(total, "rounding")):
            return True
        paid = [abs(each.value) for each in self.after(total, "paid") if each.value]
        return 0 < sum(paid) < total.value and not self.after(total, "due", "total", "balance")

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
        # A refund's items are often printed with no sign. A total's missing sign is a misreading.
        signs = (1, -1) if total.quote.value.startswith("-") else (1,)
        return bool(items or steps) and any(
            _reaches(total.value - x * sum(items), steps) for x in signs
        )


def _reaches(gap: Decimal, steps: Sequence[Decimal]) -> bool:
    """A tax may be added or already be in the price, and a discount often has no minus sign."""
    if not gap or len(steps) > _MOST_STEPS:
        return gap in (0, sum(steps))
    ways = product((1, 0, -1), repeat=len(steps))
    return any(
        sum(sign * step for sign, step in zip(way, steps, strict=True)) == gap for way in ways
    )
