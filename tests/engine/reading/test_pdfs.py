"""A PDF is read as it looks, whatever made it."""

import io

import pypdfium2
import pytest

from rig.pages.articles import printed_to_pdf
from rig.pages.labels import printed
from rig.pages.pdfs import drawing, pdf, typed
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.pages import scenes_in
from seesay_engine.pictures.files import decode_picture
from seesay_engine.scene.scene import Scene

HEBREW = "המחיר הוא 120.50 שקלים (כולל מס) עבור iPhone 15 חדש."
ARABIC = "السعر هو 120 دولار لا أكثر، خصم 15% اليوم"
PRINTED = {
    "1<sup>1</sup>/<sub>2</sub> or 2<sup>5</sup>&frasl;<sub>16</sub> inch": "1½ or 2 5/16 inch",
    "<math><mn>1</mn><mfrac><mn>3</mn><mn>4</mn></mfrac></math> cups": "1¾ cups",
    "$4<sup>99</sup> or 3<sup>49</sup>€ or 2€<sup>50</sup>": "$4.99 or 3.49€ or 2.50€",
    "<big style=font-size:60px>$12</big><b style=font-size:30px>95</b>": "$12.95",
    "H<sub>2</sub>O, 10<sup>-3</sup>, the 1<sup>st</sup>, 5<sup>a</sup>": "H₂O, 10⁻³, the 1st, 5ᵃ",
    "250<small style=position:relative;top:-.5em>1</small> mg": "250¹ mg",
    "<p style='font:20px Noto Sans'>10<a style='font-variant-position:super'>5</a></p>": "10⁵",
    "<del>40</del><ins>20</ins> mg, <u>as</u> a – b": "(struck out: 40) 20 mg, as a – b",
    "Seen<a style=color:#fff> white</a><a style=opacity:0> clear</a>": "Seen",
    "Seen <a style=background:#000>inked out</a>": "Seen",
    "<a style=background:#000;color:#fff>All</a> <mark>is</mark> <a style=color:#ccc>seen</a>": (
        "All is seen"
    ),
    "<p style='text-shadow:1px 1px #888'>Shadow 12</p>": "Shadow 12",
    "<p style=letter-spacing:.3em>SPACED OUT</p>": "SPACED OUT",
    f"<p dir=rtl>{HEBREW}</p>": HEBREW,
    f"<p dir=rtl style='font-family:DejaVu Sans'>{ARABIC}</p>": ARABIC,
    "The sign says שלום עולם in Hebrew": "The sign says שלום עולם in Hebrew",
    "<table dir=rtl cellpadding=20><tr><td>לחם<td>12.50</table>": "לחם\t12.50",
}


def texts(models, data):
    return [text_of(scene.page.paragraphs()) for _, scene in scenes_in(models, data)]


def test_what_chromium_prints(models):
    assert texts(models, printed_to_pdf(list(PRINTED))) == list(PRINTED.values())


@pytest.mark.parametrize(
    ("marks", "wanted"),
    [
        (
            [(50, 700, "960.00"), "q 1 g 45 695 60 16 re f Q", (50, 700, "180.00")],
            "180.00",
        ),
        (
            [(50, 700, "Pay 960.00"), "q 1 g 69 695 60 16 re f Q", (70, 700, "180.00")],
            "Pay 180.00",
        ),
        ([(50, 700, "Seen"), typed(50, 600, "Unseen", "3 Tr")], "Seen"),
        ([(50, 700, "Seen"), typed(50, 600, "Speck", "/F .5 Tf")], "Seen"),
        ([(50, 700, "Seen"), "0 0 9 9 re W n", (50, 600, "Clipped")], "Seen"),
        ([(50, 700, "40 mg"), "50 703 m 78 703 l S"], "(struck out: 40 mg)"),
        ([(50, 700, "40 mg"), "20 703 m 500 703 l S"], "40 mg"),
        ([(50, 700, "40 mg"), "50 698 m 78 698 l S"], "40 mg"),
    ],
)
def test_only_what_can_be_seen_is_read(models, marks, wanted):
    assert texts(models, pdf(*marks)) == [wanted]


def with_scan(words, *marks):
    saved = io.BytesIO()
    printed([words]).save(saved, "PDF", resolution=150)
    document = pypdfium2.PdfDocument(pdf(*marks))
    scan = pypdfium2.PdfDocument(saved.getvalue()).page_as_xobject(0, document).as_pageobject()
    scan.transform(pypdfium2.PdfMatrix().translate(40, 600))
    page = document[0]
    page.insert_obj(scan)
    page.gen_content()
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_scan_is_read_beside_typed_text_and_in_spite_of_its_unseen_layer(models):
    data = with_scan("Take 1.5 mg", (50, 780, "Your dose"), typed(55, 610, "Tak3 15 rng", "3 Tr"))
    assert texts(models, data) == ["Your dose\nTake 1.5 mg"]


def test_answers_come_from_their_values_and_not_from_stale_drawings(models):
    fields = [
        "/FT/Tx/V(318.50)",
        "/FT/Tx/V(New)/AP<</N 5 0 R>>",
        "/FT/Ch/Ff 131072/V(de)/Opt[[(fr)(France)][(de)(Germany)]]",
        "/FT/Btn/V/Yes/AS/Yes/AP<</N<</Yes 6 0 R>>>>",
        "/FT/Btn/V/Off/AS/Off/AP<</N<</Yes 6 0 R>>>>",
        "/FT/Tx/V(Unseen)/F 2",
        "/FT/Tx/V(Secret)/Ff 8192/AP<</N 6 0 R>>",
    ]
    objects = "".join(
        f"{10 + n} 0 obj<</Subtype/Widget/T(f{n}){field}"
        f"/Rect[50 {700 - 40 * n} 150 {716 - 40 * n}]>>endobj\n"
        for n, field in enumerate(fields)
    )
    listed = " ".join(f"{10 + n} 0 R" for n in range(len(fields)))
    data = pdf(
        (50, 780, "Claim"),
        page=f"/Annots[{listed}]",
        root=f"/AcroForm<</Fields[{listed}]>>",
        more=drawing(5, typed(2, 4, "Old")) + drawing(6, " ") + objects,
    )
    assert texts(models, data)[0].split() == ["Claim", "318.50", "New", "Germany", "☑", "☐"]


def test_annotations_are_read(models):
    added = (
        "/Annots[<</Subtype/FreeText/Rect[50 600 250 620]/Contents(Moved to 16 June)>>"
        "<</Subtype/Text/Rect[300 700 320 720]/Contents(Come fasting)>>"
        "<</Subtype/StrikeOut/Rect[49 697 81 709]/QuadPoints[49 709 81 709 49 697 81 697]>>]"
    )
    assert texts(models, pdf((50, 700, "9 June"), page=added)) == [
        "(struck out: 9 June)\nMoved to 16 June\nNote: Come fasting"
    ]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_words_box_lies_on_its_ink_in_the_first_pages_picture(models, rotation):
    picture = decode_picture(pdf((50, 700, "Total"), page=f"/Rotate {rotation}"))
    (line,) = Scene(models, picture).page.lines
    assert (line.text, line.confidence) == ("Total", 1)
    picture.image.paste("white", line.box)
    assert picture.image.convert("L").getextrema()[0] > 200
