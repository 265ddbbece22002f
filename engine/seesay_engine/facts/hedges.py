"""Whether a kind of claim is spoken plainly, from how often the benchmarks found it right."""

import csv
from functools import cache

import seesay_resources
from seesay_engine.facts.picture import Certainty

TABLE = seesay_resources.FOLDER / "reliability.csv"
_LEAST_SAID = 0.6  # the share of right claims below which even a hedged one is a guess
_FEWEST_CLAIMS = 20  # fewer cannot show 95 in 100


@cache
def measured() -> dict[str, dict[str, str]]:
    with TABLE.open(encoding="utf-8", newline="") as file:
        return {row["claim"]: row for row in csv.DictReader(file)}


def certainty_of(claim: str) -> Certainty:
    """A "probable" claim is hedged and an "unsure" one left out. An unmeasured one is hedged."""
    row = measured().get(claim)
    if not row or int(row["total"]) < _FEWEST_CLAIMS:
        return "probable"
    share = int(row["right"]) / int(row["total"])
    return (
        "sure" if share >= float(row["bar"]) else "probable" if share >= _LEAST_SAID else "unsure"
    )


def is_plain(claim: str) -> bool:
    return certainty_of(claim) == "sure"
