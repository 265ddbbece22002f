"""Books and office files as other programs than the usual libraries save them."""

import zipfile
from xml.dom import minidom

import pytest

from seesay_engine.alt_text.documents.book import Book
from seesay_engine.alt_text.rewrite import write
from seesay_engine.pictures.embedded import xml_tree
from tests.engine.alt_text.sites import SPACER

PAGE = '<html xmlns="http://www.w3.org/1999/xhtml"><body><img src="a.jpg"/></body></html>'
LINKS = '<Relationships><Relationship Id="{}" Type="x/{}" Target="{}"/></Relationships>'


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return path


def book(path, version="3.0", page="one.xhtml", **more):
    package = (
        f'<package version="{version}"><item id="a" href="{page}" media-type="xhtml"/></package>'
    )
    parts = {"META-INF/container.xml": '<c><rootfile full-path="p.opf"/></c>', "p.opf": package}
    return zipped(path, parts | {"one.xhtml": PAGE} | more)


def office(path, body, top="document"):
    parts = {"[Content_Types].xml": "<a/>", "_rels/.rels": LINKS.format(1, "officeDocument", "m")}
    if top == "document":
        return zipped(path, parts | {"m": f"<document>{body}</document>"})
    deck = {"m": '<deck><sldId r="s"/></deck>', "_rels/m.rels": LINKS.format("s", "slide", "s")}
    return zipped(path, parts | deck | {"s": f"<sld>{body}</sld>"})


def picture(name, about=""):
    return f'<pic><nv><cNvPr name="{name}" {about}/></nv><blipFill><blip/></blipFill></pic>'


@pytest.mark.parametrize("name", ["né.x".encode(), "猫a.x".encode("cp932"), b"\xe9ab.x"])
def test_names_keep_their_bytes_whatever_zipped_them(site, name):
    path = book(site.path / "a.epub", **{"ZZZ.x": "1", "Twin": "2", "twin": "3"})
    path.write_bytes(path.read_bytes().replace(b"ZZZ.x", name))
    assert not write({site.audit().findings[0].place: "A quay"}).failures
    with zipfile.ZipFile(path) as file:
        assert [*map(file.read, (name.decode("cp437"), "Twin", "twin"))] == [b"1", b"2", b"3"]


def test_a_chapter_is_found_though_its_name_is_not_flagged_as_utf8(site):
    path = book(site.path / "a.epub", page="é.xhtml", **{"ZZ.xhtml": PAGE})
    path.write_bytes(path.read_bytes().replace(b"ZZ.xhtml", "é.xhtml".encode()))
    assert [one.part for one in site.audit().findings] == ["é.xhtml"]


@pytest.mark.parametrize(("version", "has_role"), [("2.0", False), ("3.0", True)])
def test_a_decorative_photograph_stays_so_in_either_epub(site, samples, version, has_role):
    path = book(site.path / "a.epub", version, **{"a.jpg": (samples / "cat.jpg").read_bytes()})
    write({site.audit().findings[0].place: ""})
    assert (b"role=" in zipfile.ZipFile(path).read("one.xhtml")) == has_role
    assert not site.audit().findings


@pytest.mark.parametrize(("locked", "has_drm"), [("one.xhtml", True), ("font.otf", False)])
def test_drm_is_named_but_hidden_fonts_are_no_drm(site, locked, has_drm):
    listed = {"META-INF/encryption.xml": f'<e><CipherReference URI="{locked}"/></e>'}
    book(site.path / "a.epub", **listed)
    assert ["DRM" in one.error for one in site.audit().failures] == [True] * has_drm


def test_a_part_that_would_not_parse_is_not_written(site, monkeypatch):
    before = book(path := site.path / "a.epub").read_bytes()
    spoilt = PAGE.replace("<img", '<img x:y="" alt="A quay"').encode()
    monkeypatch.setattr(Book, "rewritten_part", lambda *_: spoilt)
    assert write({site.audit().findings[0].place: "A quay"}).failures
    assert path.read_bytes() == before


@pytest.mark.parametrize("styles", ["", '<s:style xmlns:s="urn:s" s:name="own"/>'])
def test_open_document_is_marked_whatever_prefixes_it_declares(site, styles):
    frames = '<d:frame d:style-name="own"><d:image href="a.png"/></d:frame>' * 2
    content = (
        '<document-content xmlns:d="urn:d"><other xmlns:svg="urn:x"/>'
        f"<automatic-styles>{styles}</automatic-styles>{frames}</document-content>"
    )
    parts = {"META-INF/manifest.xml": "<a/>", "content.xml": content, "a.png": SPACER}
    path = zipped(site.path / "a.odt", parts)
    first, second = site.audit().findings
    assert not write({first.place: "", second.place: "A quay"}).failures
    assert minidom.parseString(zipfile.ZipFile(path).read("content.xml"))
    assert not site.audit().findings


GROUP = "<grpSp><nv><cNvPr name='group' {}</nv>" + picture("a") + picture("b") + "</grpSp>"
FRAME = "<anchor><docPr name='group' {}/><wgp>{}</wgp></anchor>"


@pytest.mark.parametrize(
    ("top", "body", "found"),
    [
        ("deck", "<sp><nv><cNvPr/></nv><txBody><buBlip><blip/></buBlip></txBody></sp>", []),
        ("deck", "<sp><nv><cNvPr name='a'/></nv><spPr><blip/></spPr><txBody/></sp>", ["a"]),
        ("deck", GROUP.format("/>"), ["a", "b"]),
        ("deck", GROUP.format("descr='Two boats'/>"), []),
        ("deck", GROUP.format("descr='IMG_2041'/>"), ["group"]),
        ("deck", GROUP.format("><decorative val='1'/></cNvPr>"), []),
        ("document", FRAME.format("", picture("a") + "<txbx><t>Words</t></txbx>"), ["group"]),
        ("document", FRAME.format("", picture("a") + picture("b", "descr='A boat'")), ["a"]),
        ("document", FRAME.format("descr='Two boats'", picture("a") + picture("b")), []),
    ],
)
def test_groups_are_judged_as_they_are_heard_and_bullets_are_not(site, top, body, found):
    office(site.path / "a.docx", body, top)
    findings = site.audit().findings
    assert [one.src for one in findings] == found
    assert not write({one.place: f"The {one.src} boat" for one in findings}).failures
    assert not site.audit().findings


def test_formatting_is_not_kept_and_too_much_of_the_rest_is_refused(site, monkeypatch):
    monkeypatch.setattr(xml_tree, "_MAX_KEPT_ITEMS", 1000)
    frame = FRAME.format("", picture("a"))
    office(site.path / "a.docx", "<rPr><b/><sz val='9'/></rPr>" * 2000 + frame)
    office(site.path / "b.docx", "<t>Word</t>" * 2000 + frame)
    office(site.path / "c.docx", "<tbl>" * 300 + frame + "</tbl>" * 300)
    result = site.audit()
    assert len(result.findings) == 1
    assert ["too many elements" in one.error for one in result.failures] == [True, True]
