"""Pages whose text layer, margins or boxes would mislead a plain reading."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from rig.pages.pdfs import pdf, stream, typed
from seesay_engine.errors import SeesayError
from seesay_engine.facts.reading import Note
from seesay_engine.facts.structure import Table, Tick
from seesay_engine.facts.text import text_of
from seesay_engine.files import write_whole
from seesay_engine.jobs.pages import read_pages
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.saved.spreadsheet import as_csv
from seesay_engine.telling.sentences import tell

TERMS = [
    "The buyer agrees to collect the goods within the first week and to",
    "pay the carrier for any further day of storage, up to a total of",
    "350 euros, unless the seller has agreed otherwise in writing and",
    "has sent a copy of that agreement to the carrier before the goods",
    "are loaded at the harbour or at the seller's own warehouse.",
]
STEPS = ["First, open the valve.", "Next, wait a minute.", "Last, close the lid."]


def text(models, data):
    return text_of(read_pages(models, data))


def scanned(data):
    return Picture.from_image(pypdfium2.PdfDocument(data)[0].render(scale=2).to_pil())


@pytest.mark.parametrize("mapped", ["<61><77><0064>", "<30><36><0033>"], ids=["letters", "digits"])
def test_a_wrong_character_map_is_not_believed(models, mapped):
    line = "Please collect parcel 20416 before noon"
    ranges = f"1 begincodespacerange<00><ff>endcodespacerange 1 beginbfrange{mapped}endbfrange"
    data = pdf((50, 700, line), more=stream(5, f"begincmap {ranges} endcmap"))
    data = data.replace(b"/Encoding", b"/ToUnicode 5 0 R/Encoding")
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range() != line
    assert text(models, data) == line


def test_accents_drawn_apart_join_their_letters_and_no_others(models):
    marks = [(50, 700, "cafe Uber"), (64.5, 700, "´"), (73.6, 702, "¨"), (50, 650, "2 ^ 3 ~ x")]
    assert text(models, pdf(*marks)) == "café Über\n2 ^ 3 ~ x"


def test_a_dynamic_form_is_named(models):
    root = "/NeedsRendering true/AcroForm<</Fields[]/XFA 5 0 R>>"
    data = pdf((50, 700, "Please wait"), root=root, more=stream(5, "<xdp/>"))
    assert next(read_pages(models, data)) == Note("dynamic-form")


@pytest.mark.parametrize("margin", [40, 420])
def test_line_numbers_are_left_out_of_sentences(models, margin):
    lines = [(80, 700 - 14 * at, line) for at, line in enumerate(TERMS)]
    numbers = [(margin, 700 - 14 * at, str(at + 11)) for at in range(5)]
    assert text(models, pdf(*lines, *numbers)) == " ".join(TERMS)


def test_the_numbers_of_a_list_are_kept(models):
    lines = [(80, 700 - 14 * at, line.capitalize()[4:].title()) for at, line in enumerate(TERMS)]
    lines = [(x, y, f"Item {line}") for x, y, line in lines]
    numbers = [(40, 700 - 14 * at, str(at + 11)) for at in range(5)]
    assert all(str(at + 11) in text(models, pdf(*lines, *numbers)) for at in range(5))


@pytest.mark.parametrize("turn", ["0 1 -1 0 {} 400", "0 -1 1 0 {} 800"])
def test_print_along_the_margin_comes_last(models, turn):
    along = [typed(0, 0, TERMS[at], f"{turn.format(30 + 14 * at)} Tm") for at in range(2)]
    data = pdf(*along, *((90, 700 - 30 * at, step) for at, step in enumerate(STEPS)))
    for page_text in (text(models, data), Scene(models, scanned(data)).page.text):
        assert page_text.splitlines()[:3] == STEPS


def test_a_statement_keeps_its_columns_and_headings_over_a_page(models):
    def sheet(top, rows):
        cells = ((at, x, cell) for at, row in enumerate(rows) for x, cell in enumerate(row))
        return pdf(*((50 + 110 * x, top - 18 * at, cell) for at, x, cell in cells if cell))

    rows = [["Rent", "500.00", "", "80.10"], ["Wages", "", "900.00", "980.10"]] * 2
    both = pypdfium2.PdfDocument(sheet(130, [["Details", "Out", "In", "Balance"], *rows]))
    both.import_pages(pypdfium2.PdfDocument(sheet(790, rows)))
    both.save(saved := io.BytesIO())
    _, second = (f for f in read_pages(models, saved.getvalue()) if isinstance(f, Table))
    assert list(map(list, second.rows)) == rows
    assert "Wages; In: 900.00; Balance: 980.10." in tell(second)


@pytest.mark.parametrize(
    ("fill", "grid", "ticks"), [("white", False, 3), ("#e55", False, 0), ("white", True, 0)]
)
def test_a_legend_or_a_grid_has_no_tick_boxes(models, fill, grid, ticks):
    pen = ImageDraw.Draw(image := Image.new("RGB", (400, 200), "white"))
    for at, name in enumerate(["Apples", "Pears", "Plums"]):
        top = 40 + 36 * at
        pen.rectangle((40, top, 58, top + 18), fill, "black")
        pen.text((70, top - 2), name, "black", ImageFont.load_default(20))
        for left, up in ((22, 0), (40, 18)) if grid else ():
            pen.rectangle((left, top - up, left + 18, top - up + 18), None, "black")
    blocks = Scene(models, Picture.from_image(image)).page.blocks()
    assert sum(isinstance(block, Tick) for block in blocks) == ticks


def test_cells_that_would_become_dates_or_times_stay_text():
    row = ("4-5-6", "12:30", "2/11/24", "1 1/2", "12.40")
    assert as_csv([Table((row,))]).decode("utf-8-sig").count("'") == 4


def test_a_new_file_never_replaces_one_that_appeared_meanwhile(tmp_path):
    (path := tmp_path / "out.html").write_text("mine")
    with pytest.raises(SeesayError, match="cannot be written"):
        write_whole(path, b"theirs", new=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
