import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.facts.reading import PageStart, Paragraph, Word
from seesay_engine.facts.structure import Field, Heading, ListItem, RunningHead, Span, Table, Tick
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.saved.web_page import as_html

BOX = Box(0, 0, 1, 1)


def text(kind, words, **more):
    read = tuple(Word(word, BOX, unsure=word == "2.5") for word in words.split())
    return kind(words, BOX, read, 1, 1, **more)


@pytest.fixture(scope="module")
def saved(models):
    return lambda *facts: BeautifulSoup(as_html(models, [("Scan", facts)]), "html.parser")


def texts(page, selector):
    return [tag.get_text() for tag in page.select(selector)]


def test_each_part_gets_the_element_that_a_screen_reader_knows(saved):
    page = saved(
        PageStart(1, 2),
        text(RunningHead, "Page 1"),
        text(Heading, "Your medicines", level=3),
        text(Paragraph, "Take 2.5 mg.", continues=True),
        text(Paragraph, "Then rest."),
        text(ListItem, "• With food"),
        text(ListItem, "- 5 degrees at most"),
        Field("Ward", "3"),
        Tick("Latex", ticked=False),
    )
    assert [tag.name for tag in page.select("h1, h2, h3, h4")] == ["h1", "h2"]
    assert texts(page, "p") == ["Page 1 of 2.", "Take 2.5 mg. Then rest."]
    assert texts(page, "mark") == ["2.5"]
    assert texts(page, "li") == ["With food", "- 5 degrees at most", "Not ticked: Latex."]
    assert texts(page, "dl > dt, dl > dd") == ["Ward", "3"]


def test_a_tables_headings_have_scopes_and_spans(saved):
    rows = (("", "Winter", ""), ("Place", "Rain", "Sun"), ("Oslo", "", "4"))
    page = saved(Table(rows, heading_rows=2, spans=(Span(0, 1, 1, 2),)))
    assert texts(page, "th[scope=col]") == ["Winter", "Place", "Rain", "Sun"]
    assert texts(page, "th[colspan='2']") == ["Winter"]
    assert texts(page, "th[scope=row], th[scope=row] ~ td") == ["Oslo", "", "4"]


def test_the_page_is_in_the_language_of_its_text(saved):
    german = text(Paragraph, "Bitte bringen Sie zu Ihrem nächsten Termin diesen Brief mit.")
    assert saved(german).html["lang"] == "de"


@given(st.lists(st.sampled_from(["<b>", "</td>", "&lt;", '"', "<!--", "{body}", "a"]), min_size=1))
def test_text_stays_text(saved, pieces):
    cell = "".join(pieces)
    page = saved(text(Paragraph, cell), Field(cell, cell), Table(((cell,),), heading_rows=0))
    assert texts(page, "p, dt, dd, tr") == [cell] * 4
    assert not page.b
