"""Tables, forms and tick boxes against their labels: python -m benchmarks.structure_accuracy"""

import argparse
import json
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from bs4 import BeautifulSoup

from benchmarks.reliability import record
from rig.pages.articles import screenshots
from rig.tables import SIZE, pages, plain, printed
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.structure import Field, Table
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import read_file, scenes_in
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

Grid = Sequence[Sequence[str]]

_SHORT = 5  # words


def labelled(name: str, split: str) -> Iterator[tuple[Path, dict]]:
    """In the order of their names, the files are in turn for tuning and for the test."""
    folder = Path(os.environ["SEESAY_TEST_DATA"], "real", name)
    labels = map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    for label in sorted(labels, key=lambda label: label["file"])[split == "test" :: 2]:
        yield folder / label["file"], label


def _bare(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("–", "-").replace("−", "-")
    return "".join(text.casefold().split())


def grid_of(html: str) -> Grid:
    cells: dict[tuple[int, int], str] = {}
    for row, line in enumerate(BeautifulSoup(html, "html.parser").find_all("tr")):
        column = 0
        for cell in line.find_all("td"):
            while (row, column) in cells:
                column += 1
            down, across = (range(int(str(cell.get(key, 1)))) for key in ("rowspan", "colspan"))
            cells |= {(row + r, column + c): "" for r in down for c in across}
            cells[row, column] = cell.get_text()
    rows, columns = (max(at) + 1 for at in zip(*cells, strict=True))
    return [[cells.get((row, column), "") for column in range(columns)] for row in range(rows)]


def _digits(text: str) -> str:
    """A cell's figures with their points, without footnote marks and the signs between them."""
    return "".join(letter for letter in _bare(text) if letter.isdigit() or letter == ".")


def placed(truth: Grid, found: Grid) -> int:
    """Figures read rightly, in their column, in rows that are paired off from top to bottom."""
    best = [0] * (len(found) + 1)
    for row in truth:
        before = best[:]
        for at, other in enumerate(found, 1):
            same = sum(
                _is_figure(a) and _digits(a) == _digits(b) for a, b in zip(row, other, strict=False)
            )
            best[at] = max(best[at - 1], before[at], before[at - 1] + same)
    return best[-1]


def with_columns_paired(truth: Grid, found: Grid) -> Grid:
    """A picture may lack a label's column, or a label have a spare one. Order is kept."""

    def figures(grid: Grid) -> list[Counter]:
        columns = zip_longest(*grid, fillvalue="")
        return [Counter(_digits(cell) for cell in each if _is_figure(cell)) for each in columns]

    ours = figures(found)
    best: list[tuple[int, dict[int, int]]] = [(0, {})] * (len(ours) + 1)
    for column, wanted in enumerate(figures(truth)):
        before = best[:]
        for at, other in enumerate(ours):
            paired = before[at][0] + (wanted & other).total(), before[at][1] | {column: at}
            best[at + 1] = max(best[at], before[at + 1], paired, key=lambda one: one[0])
    pairs = [best[-1][1].get(column) for column in range(len(truth[0]))]
    return [["" if at is None or at >= len(row) else row[at] for at in pairs] for row in found]


def _is_figure(text: str) -> bool:
    return sum(map(str.isdigit, text)) > sum(map(str.isalpha, text))


def table_scores(facts: Sequence[Fact], label: dict) -> Counter:
    truth = grid_of(label["html"])
    found = [row for fact in facts if isinstance(fact, Table) for row in fact.rows]
    figures = [cell for row in truth for cell in row if _is_figure(cell)]
    said = Counter(_digits(cell) for row in found for cell in row)
    return Counter(
        figures=len(figures),
        in_right_cell=placed(truth, with_columns_paired(truth, found)),
        at_same_column_number=placed(truth, found),
        read_as_a_cell=(Counter(map(_digits, figures)) & said).total(),
    )


def _alike(one: str, other: str) -> bool:
    one, other = ("".join(filter(str.isalnum, _bare(text))) for text in (one, other))
    return SequenceMatcher(None, one, other).ratio() >= 0.8


def form_scores(facts: Sequence[Fact], label: dict) -> Counter:
    fields = [(fact.label, fact.value) for fact in facts if isinstance(fact, Field) and fact.value]
    cells = [
        (name, cell)
        for table in facts
        if isinstance(table, Table)
        for row in table.body
        for heading, cell in zip(table.headings, row, strict=True)
        for name in (heading, row[0])
    ]

    def among(pair: Sequence[str], pairs: Sequence[Sequence[str]]) -> bool:
        return any(_alike(pair[0], name) and _alike(pair[1], value) for name, value in pairs)

    placed = [(f.label, f.value) for f in facts if isinstance(f, Field) and f.value and f.by_place]
    short = [pair for pair in label["fields"] if len(pair[1].split()) <= _SHORT]
    return Counter(
        answers=len(label["fields"]),
        with_their_label=sum(among(pair, fields + cells) for pair in label["fields"]),
        by_place=len(placed),
        by_place_as_labelled=sum(among(pair, label["fields"]) for pair in placed),
        short_answers=len(short),
        as_fields=sum(among(pair, fields) for pair in short),
        as_fields_or_cells=sum(among(pair, fields + cells) for pair in short),
        fields_given=len(fields),
        fields_as_labelled=sum(among(pair, label["fields"]) for pair in fields),
    )


def chromium_scores(models: Models, seed: int) -> Counter:
    drawn, scores = pages(seed), Counter[str]()
    shots = screenshots([page.html for page in drawn], SIZE)
    ways = {
        "shown": (Scene(models, Picture.from_image(shot)) for shot in shots),
        "printed": (scene for _pages, scene in scenes_in(models, printed(drawn))),
    }
    for way, scenes in ways.items():
        for page, scene in zip(drawn, scenes, strict=True):
            exact = plain(Contents.of(list(look(scene, "read"))).blocks) == page.blocks
            scores.update({f"{way}": 1, f"{way}_exactly": exact})
            if not exact:
                print("Not exact:", way, page.name)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("tables", "forms", "chromium"))
    parser.add_argument("--split", choices=("tuning", "test"), default="test")
    options, models = parser.parse_args(), Models()
    if options.part == "chromium":
        totals = chromium_scores(models, seed=2 if options.split == "test" else 0)
    else:
        score = table_scores if options.part == "tables" else form_scores
        files = labelled(options.part, options.split)
        totals = sum(
            (score(list(read_file(models, path)), label) for path, label in files), Counter[str]()
        )
    if options.part == "forms" and options.split == "test":
        record(
            "form field by place",
            totals["by_place_as_labelled"],
            totals["by_place"],
            measured_on="FUNSD forms, seen",
            lets_pass="a fifth of the letters of a label or an answer",
        )
    for name, count in totals.items():
        print(f"{name.replace('_', ' ')}: {count}")


if __name__ == "__main__":
    main()
