"""Real charts with their true tables, and how near Seesay's values come to those."""

import json
import re
from dataclasses import dataclass

from rapidfuzz import fuzz


@dataclass(frozen=True)
class Known:
    path: object
    type: str
    table: list


def real_charts(data, part):
    """Every other chart of each type is for tuning, and the rest are for the published figure."""
    folder = data / "real" / "chart_tables"
    rows = map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    rows = sorted(rows, key=lambda row: (row["type"] or "", row["file"]))
    chosen = rows[("tune", "test").index(part) :: 2]
    return [Known(folder / row["file"], row["type"], row["table"]) for row in chosen]


def number(text):
    found = re.search(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?", str(text).replace(",", ""))
    return float(found[0]) if found else None


def _index(name, names):
    scores = [fuzz.ratio(name.lower(), str(each).lower().removesuffix(".0")) for each in names]
    return scores.index(max(scores)) if scores and max(scores) >= 60 else None


def near(values, table):
    """For each value given, whether its own cell is within 5% of the chart's largest."""
    largest = max(abs(number(cell) or 0) for row in table[1:] for cell in row[1:])

    def right(value, table):
        row = _index(value.category, [row[0] for row in table[1:]])
        column = 0 if len(table[0]) == 2 else _index(value.series, table[0][1:])
        true = None if None in (row, column) else number(table[row + 1][column + 1])
        return true is not None and abs(true - value.number) <= 0.05 * largest

    turned = [list(column) for column in zip(*table, strict=False)]
    return max(([right(value, way) for value in values] for way in (table, turned)), key=sum)
