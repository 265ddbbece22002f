import contextlib
import io

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rig.pages.labels import printed
from rig.pages.pdfs import drawing, pdf, typed
from seesay_engine.errors import SeesayError
from seesay_engine.facts.reading import Note, PageStart
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.pages import read_file, scenes_in


def scan(text):
    saved = io.BytesIO()
    printed([text]).save(saved, "PDF", resolution=100)
    return saved.getvalue()


@pytest.fixture
def facts_of(models, tmp_path):
    def facts(data):
        (path := tmp_path / "Zoë's file.bin").write_bytes(data)
        return list(read_file(models, path))

    return facts


LEFT = [
    "Die Größe der Straße ändert sich auch dann",
    "nicht, wenn dort sehr viele Familien woh-",
    "nen.",
]
RIGHT = [
    "The second column is drawn line by line in",
    "turn with the first one, and is still read",
    "last.",
]
COLUMNS = [
    (x, 780 - 12 * row, text)
    for row, pair in enumerate(zip(LEFT, RIGHT, strict=True))
    for x, text in zip((50, 300), pair, strict=True)
]


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_text_layer_is_read_by_column_and_exactly(facts_of, rotation):
    facts = facts_of(pdf(*COLUMNS, page=f"/Rotate {rotation}"))
    assert [fact.text for fact in facts] == [" ".join(LEFT).replace("- ", ""), " ".join(RIGHT)]
    assert {fact.confidence for fact in facts} == {1}


def test_a_table_is_read_by_row_though_drawn_by_column(facts_of):
    cells = [(50, 700, "Aspirin"), (50, 680, "Warfarin"), (200, 700, "75 mg"), (200, 680, "2.5 mg")]
    assert text_of(facts_of(pdf(*cells))) == "Aspirin\t75 mg\nWarfarin\t2.5 mg"


def test_the_dots_of_a_contents_page_are_not_read(facts_of):
    entries = [(50, 700, "Preface" + " ." * 40 + " 1"), (50, 688, "Method" + " ." * 40 + " 7")]
    assert text_of(facts_of(pdf(*entries))) == "Preface\t1\nMethod\t7"


def test_a_forms_answers_are_read_and_the_top_of_its_page_is_kept(facts_of):
    field = "/Annots[<</Subtype/Widget/FT/Tx/F 4/Rect[150 696 250 712]/AP<</N 5 0 R>>>>]"
    look = drawing(5, typed(2, 4, "Zoe"))
    data = pdf((50, 820, "Application"), (50, 700, "Name:"), page=field, more=look)
    assert text_of(facts_of(data)) == "Application\nName:\tZoe"


def test_each_page_is_announced_and_a_scanned_one_is_recognised(facts_of):
    document, saved = pypdfium2.PdfDocument.new(), io.BytesIO()
    for data in (pdf((50, 700, "Typed page")), scan("Scanned page"), pdf()):
        document.import_pages(pypdfium2.PdfDocument(data))
    document.save(saved)
    facts = facts_of(saved.getvalue())
    assert facts[::2] == [PageStart(1, 3), PageStart(2, 3), PageStart(3, 3)]
    assert facts[-1] == Note("no-text")
    assert text_of(facts) == "Typed page\n\nScanned page"


def test_a_stamp_does_not_hide_the_scan_under_it(facts_of):
    document, saved = pypdfium2.PdfDocument(scan("The scanned letter")), io.BytesIO()
    stamp = pypdfium2.PdfDocument(pdf((2, 2, "Copy"))).page_as_xobject(0, document)
    page = document[0]
    page.insert_obj(stamp.as_pageobject())
    page.gen_content()
    document.save(saved)
    assert "The scanned letter" in text_of(facts_of(saved.getvalue()))


def test_every_page_of_a_tiff_is_read(facts_of):
    saved = io.BytesIO()
    printed(["First sheet"]).save(saved, "TIFF", save_all=True, append_images=[printed(["Second"])])
    facts = facts_of(saved.getvalue())
    assert facts[::2] == [PageStart(1, 2), PageStart(2, 2)]
    assert text_of(facts) == "First sheet\n\nSecond"


def test_a_damaged_pdf_is_named(facts_of):
    with pytest.raises(SeesayError, match="damaged"):
        facts_of(b"%PDF-1.4\nnothing more")


def plain(models, data):
    return [fact for _, scene in scenes_in(models, data) for fact in scene.page.paragraphs()]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 60)), unique=True, min_size=1))
def test_no_word_is_lost_or_repeated_wherever_it_lies(models, places):
    words = [(20 + 45 * x, 20 + 13 * y, f"w{x}x{y}") for x, y in places]
    found = text_of(plain(models, pdf(*words)))
    assert sorted(found.split()) == sorted(word for *_, word in words)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(9, 700), st.binary(min_size=1, max_size=3)), max_size=4))
def test_a_corrupted_pdf_gives_text_or_a_message(models, changes):
    data = bytearray(pdf(*COLUMNS))
    for place, junk in changes:
        data[place : place + len(junk)] = junk
    with contextlib.suppress(SeesayError):
        assert all(fact.warnings() or fact.text for fact in plain(models, bytes(data)))
