import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.errors import SeesayError
from seesay_engine.facts.structure import Field, Table
from seesay_engine.telling.saved.spreadsheet import as_csv


def read_back(*facts):
    return list(csv.reader(io.StringIO(as_csv(facts).decode("utf-8-sig"), newline="")))


def test_tables_are_parted_by_an_empty_line_and_all_else_is_left_out():
    first, second = Table((("Name", "Dose"), ("Zoë", ""))), Table((("a;b", 'say "x"'),))
    rows = read_back(first, Field("Ward", "3"), "A sentence.", second)
    assert rows == [["Name", "Dose"], ["Zoë", ""], [], ["a;b", 'say "x"']]


@pytest.mark.parametrize(
    "cell", ["=1+1", "+44 20", "@SUM(A1)", "-2+3", " =A1", "007", "3-5", "4111111111111111", "1E5"]
)
def test_what_a_spreadsheet_would_run_or_rewrite_stays_text(cell):
    assert read_back(Table(((cell,),))) == [[f"'{cell}"]]


@pytest.mark.parametrize("cell", ["-12.50", "-1,200", "0.5", "250", "-", "5 mg"])
def test_figures_stay_figures(cell):
    assert read_back(Table(((cell,),))) == [[cell]]


@given(st.lists(st.tuples(*[st.text('=+-@";,\n 1aé')] * 2), min_size=1))
def test_any_cell_comes_back_in_its_place(rows):
    back = read_back(Table(tuple(rows)))
    assert [tuple(cell.removeprefix("'") for cell in row) for row in back] == rows
    assert not any(cell.strip().startswith(("=", "+", "@")) for row in back for cell in row)


def test_with_no_table_there_is_an_error_and_a_remedy():
    with pytest.raises(SeesayError, match="Save it as HTML"):
        as_csv([Field("Ward", "3")])
