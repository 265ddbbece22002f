import io

import pypdfium2
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    ContentStream,
    DictionaryObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from seesay_engine.alt_text.journal import undo
from seesay_engine.alt_text.rewrite import write

PICTURE = "q 8 0 0 8 0 0 cm /image Do Q"
BOX = "1 1 5 5 re S"
BARS = " ".join(f"{x} 0 1 {x} re f" for x in range(1, 6))


def node(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def tagged(path, *tags, password=None):
    """Each tag is a role, what it draws, and its text."""
    Image.new("RGB", (8, 8), "red").save(file := io.BytesIO(), "PDF")
    page = (writer := PdfWriter(file)).pages[0]
    page["/Resources"][NameObject("/Properties")] = node(
        Last=node(MCID=NumberObject(len(tags) - 1))
    )
    marks = [*(f"<</MCID {at}>>" for at in range(len(tags) - 1)), "/Last"]
    content = ContentStream(None, writer)
    drawn = (f"/{tag[0]} {mark} BDC {tag[1]} EMC" for tag, mark in zip(tags, marks, strict=True))
    content.set_data("\n".join(drawn).encode())
    page.replace_contents(content)
    kids = ArrayObject()
    for at, (role, _, alt) in enumerate(tags):
        text = {"Alt": TextStringObject(alt)} if alt else {}
        own = node(S=NameObject(f"/{role}"), K=NumberObject(at), Pg=page.indirect_reference, **text)
        kids.append(writer._add_object(own))
    owners = node(Nums=ArrayObject([NumberObject(0), ArrayObject(kids)]))
    tree = writer._add_object(node(K=kids, ParentTree=owners))
    writer.root_object[NameObject("/StructTreeRoot")] = tree
    if password:
        writer.encrypt("", password, algorithm="AES-256")
    writer.write(path)
    return path


def test_a_pdf_is_checked_by_its_tags_and_a_box_is_no_picture(site):
    tagged(
        site.path / "a.pdf",
        *(("Figure", BOX, ""), ("Figure", BARS, ""), ("Figure", PICTURE, "quay.jpg")),
        *(("P", PICTURE, ""), ("Span", PICTURE, "A red square"), ("Figure", PICTURE, "Our mark")),
    )
    assert [(one.rule, one.src, bool(one.place)) for one in site.audit().findings] == [
        ("missing-alt", "", True),
        ("file-name", "image", True),
        ("missing-alt", "image", False),
    ]


def test_an_untagged_pdf_is_named_as_such(site, alt):
    Image.new("RGB", (8, 8)).save(site.path / "a.pdf")
    status, told = alt("check", site.path)
    assert (status, "This PDF is untagged" in told, "Untagged, and" in told) == (1, True, True)


def test_figures_get_a_text_or_become_artifacts_and_undo_restores_them(site):
    path = tagged(site.path / "a.pdf", ("Figure", PICTURE, ""), ("Figure", BARS, ""))
    before = path.read_bytes()
    first, second = site.audit().findings
    assert not write({first.place: "Zoë's (猫)", second.place: ""}).failures
    assert path.read_bytes().startswith(before)
    reader = PdfReader(path, strict=True)
    tree = reader.root_object["/StructTreeRoot"]
    assert [kid["/Alt"] for kid in tree["/K"]] == ["Zoë's (猫)"]
    assert str(tree["/ParentTree"]["/Nums"][1][1]) == "NullObject"
    assert b"/Artifact BMC" in reader.pages[0].get_contents().get_data()
    assert len(pypdfium2.PdfDocument(path.read_bytes())) == 1
    assert not site.audit().findings
    undo(path)
    assert path.read_bytes() == before


def test_a_protected_pdf_is_checked_but_not_changed(site):
    tagged(site.path / "a.pdf", ("Figure", PICTURE, ""), password="owner")
    [finding] = site.audit().findings
    assert "protected" in write({finding.place: "A quay"}).failures[0].error


def test_a_figure_that_only_holds_another_is_judged_by_that_one(site):
    writer = PdfWriter(tagged(path := site.path / "a.pdf", ("Figure", PICTURE, "Our mark")))
    tree = writer.root_object["/StructTreeRoot"]
    tree[NameObject("/K")] = ArrayObject([node(S=NameObject("/Figure"), K=tree["/K"])])
    writer.write(path)
    result = site.audit()
    assert (result.images, result.findings) == (1, [])
