"""Pages of text put anywhere, given as a PDF gives its answers, so that nothing is misread."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from seesay_engine.facts.structure import Field, Table
from seesay_engine.facts.text import text_of
from seesay_engine.pictures.layer import Entry, Layer, PdfPage
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

TEXTS = ["12.40", "7", "Name:", "Date: 3 May", "Total", "and so on", "☐", "☑", "Yes", "Ward Seven"]
TEXTS += [
    "A much longer line of running text",
    "1.",
    "To: Ana From: Ben",
    "5 mg",
    "Paid?",
    "......",
]
CELLS = st.dictionaries(
    st.tuples(st.integers(0, 7), st.integers(0, 3)),
    st.tuples(st.sampled_from(TEXTS), st.sampled_from([0, 0, 0, 9, 40])),
    min_size=1,
    max_size=24,
)


def facts_of(models, cells, rules=()):
    """`cells` gives a text and its indent for a row and a column."""
    image, entries = Image.new("RGB", (660, 260), "white"), []
    for rule in rules:
        ends = (5, 26 * rule + 6, 650, 26 * rule + 6), (160 * rule + 5, 6, 160 * rule + 5, 214)
        for line in ends:
            ImageDraw.Draw(image).line(line, "black")
    for (row, column), (text, indent) in cells.items():
        left, top = 10 + 160 * column + indent, 10 + 26 * row + indent // 8
        entries.append(Entry(text, Box(left, top, left + min(8 * len(text), 230), top + 16)))
    layer = Layer([], [], entries, [], Image.new("RGB", (660, 1000), "white"), drawings=False)
    return list(Scene(models, PdfPage(image, layer)).page.blocks())


def in_rows(*rows):
    return {
        (row, column): (text, 0)
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
        if text
    }


@given(CELLS, st.sets(st.integers(0, 8)))
def test_no_word_is_lost_or_given_twice(models, cells, rules):
    facts = facts_of(models, cells, rules)
    wanted, found = " ".join(text for text, _ in cells.values()), text_of(facts)
    assert Counter(filter(str.isalnum, found)) == Counter(filter(str.isalnum, wanted))
    assert all(map(tell, facts))


def test_labels_with_colons_are_fields_and_no_table(models):
    rows = ["Name:", "Ana", "Ward:", "7"], ["Born:", "3 May", "Bed:", "12"]
    fields = [(f.label, f.value) for f in facts_of(models, in_rows(*rows)) if isinstance(f, Field)]
    assert fields == [("Name", "Ana"), ("Ward", "7"), ("Born", "3 May"), ("Bed", "12")]


def test_a_table_that_runs_from_right_to_left_starts_on_the_right(models):
    rows = [("תרופה", "בוקר", "ערב"), ("אספירין", "", "5"), ("ברזל", "20", ""), ("סידן", "1", "2")]
    (table,) = facts_of(models, in_rows(*(row[::-1] for row in rows)))
    assert isinstance(table, Table)
    assert list(table.rows) == rows
