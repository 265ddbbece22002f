"""Writes a benchmark's count into the table that decides which claims are hedged."""

import csv

from seesay_engine.facts.hedges import TABLE, measured

USUAL, STRICT = 0.95, 0.98  # the second is for money, doses and codes


def record(
    claim: str, right: int, total: int, *, measured_on: str, lets_pass: str, bar: float = USUAL
) -> None:
    """Count only sources that were not tuned on. `lets_pass` says which errors go uncounted."""
    row = {"claim": claim, "right": right, "total": total, "bar": bar}
    row |= {"measured_on": measured_on, "lets_pass": lets_pass}
    rows = {**measured(), claim: row}
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(row), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows[name] for name in sorted(rows))
    measured.cache_clear()
