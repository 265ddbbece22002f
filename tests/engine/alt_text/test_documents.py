"""Each format's usual library makes the files, and reads them again once they are mended."""

import base64
import html
import io
import json
import shutil
import subprocess
import zipfile
from email.message import EmailMessage

import docx
import nbformat
import openpyxl
import pptx
import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from odf import draw, opendocument, svg
from odf import text as odf_text
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from seesay_engine.alt_text.documents.opening import open_document
from seesay_engine.alt_text.journal import undo
from seesay_engine.alt_text.rewrite import write
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.embedded import archive
from seesay_engine.pictures.files import decode_pages
from tests.engine.alt_text.sites import png

TEXT = 'Zoë\'s "猫" & <b>'
# They have no description, but one's picture has a title, and the other's are on slide masters.
NEED_NONE = {"odfdo-chair.odt", "unstructured-science-exploration-1p.pptx"}
# So small that no model is asked about them.
PICTURES = [png(Image.new("RGB", (8, 8), colour)) for colour in ("red", "blue")]


def word(path):
    document = docx.Document()
    for picture in PICTURES:
        document.add_picture(io.BytesIO(picture))
    document.save(path)


def slides(path):
    deck = pptx.Presentation()
    for picture in PICTURES:
        deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_picture(io.BytesIO(picture), 0, 0)
    deck.save(path)


def workbook(path):
    book = openpyxl.Workbook()
    for picture in PICTURES:
        book.active.add_image(SheetImage(io.BytesIO(picture)))
    book.save(path)


def open_text(path):
    document = opendocument.OpenDocumentText()
    for picture in PICTURES:
        frame = draw.Frame(width="1cm", height="1cm", anchortype="as-char")
        frame.addElement(draw.Image(href=document.addPictureFromString(picture, "image/png")))
        (paragraph := odf_text.P()).addElement(frame)
        document.text.addElement(paragraph)
    document.save(str(path))


def book(path):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("mimetype", "application/epub+zip")
        file.writestr("META-INF/container.xml", '<c><rootfile full-path="b/p.opf"/></c>')
        file.writestr(
            "b/p.opf", '<p><item id="a" href="a" media-type="application/xhtml+xml"/></p>'
        )
        file.writestr("b/a", '<html><body><img src="0.png"/><img src="1.png"/></body></html>')
        for number, picture in enumerate(PICTURES):
            file.writestr(f"b/{number}.png", picture)


def notebook(path):
    attached, drawn = ({"image/png": base64.b64encode(one).decode()} for one in PICTURES)
    cells = [
        nbformat.v4.new_markdown_cell('<img src="attachment:a">', attachments={"a": attached}),
        nbformat.v4.new_code_cell(
            "plot()", outputs=[nbformat.v4.new_output("display_data", drawn)]
        ),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


MAKERS = {
    "a.docx": word,
    "a.pptx": slides,
    "a.xlsx": workbook,
    "a.odt": open_text,
    "a.epub": book,
    "a.ipynb": notebook,
}


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        return {name: file.read(name) for name in file.namelist()}


def texts_in(path):
    """The alt text of each picture, without any help from Seesay."""
    match path.suffix:
        case ".docx":
            return docx.Document(path).element.xpath("//wp:docPr/@descr")
        case ".pptx":
            every = pptx.Presentation(path).slides
            return [text for one in every for text in one.element.xpath("//p:cNvPr/@descr")]
        case ".xlsx":
            anchors = (
                one.anchor for sheet in openpyxl.load_workbook(path) for one in sheet._images
            )
            return [anchor.pic.nvPicPr.cNvPr.descr for anchor in anchors]
        case ".odt":
            return [*map(str, opendocument.load(str(path)).getElementsByType(svg.Desc))]
        case ".epub":
            pages = (one for one in parts_of(path.read_bytes()).values() if b"<img" in one)
            soups = (BeautifulSoup(b"<p>" + page, "html.parser") for page in pages)
            return [image.get("alt") for soup in soups for image in soup.find_all("img")]
    nbformat.validate(read := nbformat.read(path, 4))
    texts = []
    for cell in read.cells:
        markup = MarkdownIt().render(cell.source) if cell.cell_type == "markdown" else ""
        texts += (image.get("alt") for image in BeautifulSoup(markup, "html.parser")("img"))
        about = (one for out in cell.get("outputs", []) for one in out.get("metadata", {}).values())
        texts += (one["alt"] for one in about if "alt" in one)
    return texts


@pytest.mark.parametrize("name", MAKERS)
def test_a_document_is_mended_and_nothing_else_changes(site, name):
    MAKERS[name](path := site.path / name)
    before = path.read_bytes()
    first, second = site.audit().findings
    assert not write({first.place: TEXT, second.place: ""}).failures
    assert [*filter(None, texts_in(path))] == [TEXT]
    assert [one.state for one in open_document(path).contents().images] == ["shown", "silent"]
    assert not site.audit().findings
    if name != "a.ipynb":
        old, new = parts_of(before), parts_of(path.read_bytes())
        assert [*old] == [*new]
        assert sum(old[part] != new[part] for part in old) == 1 + (name == "a.pptx")
    undo(path)
    assert path.read_bytes() == before


def mail(path):
    message = EmailMessage()
    message["From"], message["Subject"] = "ann@a.example", "Pictures"
    for picture in PICTURES:
        message.add_attachment(picture, "image", "png")
    path.write_bytes(bytes(message))


@pytest.mark.parametrize("make", [*MAKERS.values(), mail])
def test_a_document_gives_its_pictures_in_order(tmp_path, make):
    make(path := tmp_path / "a.odt")  # its content tells its kind
    colours = [picture.image.getpixel((0, 0)) for picture in decode_pages(path.read_bytes())]
    assert colours == [(255, 0, 0), (0, 0, 255)]


def test_describe_goes_through_a_document_picture_by_picture(seesay, samples, tmp_path):
    document = docx.Document()
    for name in ("cat", "coffee"):
        document.add_picture(str(samples / f"{name}.jpg"))
    document.save(path := tmp_path / "a.docx")
    first, second = map(json.loads, seesay("describe", "--json", path).stdout.splitlines())
    assert ("cat" in first["caption"], "cat" in second["caption"]) == (True, False)


def test_an_archive_may_not_unpack_without_limit(site):
    word(site.path / "a.docx")
    parts = parts_of((site.path / "a.docx").read_bytes())
    with zipfile.ZipFile(site.path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, data in (parts | {"word/document.xml": bytes(archive.MAX_XML + 1)}).items():
            file.writestr(name, data)
    assert "would unpack to over" in site.audit().failures[0].error


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["a.xlsx", "a.odt", "a.epub", "a.ipynb"]), st.data())
def test_a_damaged_document_is_read_or_refused_with_a_message(tmp_path, name, data):
    def damaged(whole):
        cut = data.draw(st.integers(0, len(whole)))
        return whole[:cut] + whole[cut + data.draw(st.integers(1, 60)) :]

    MAKERS[name](path := tmp_path / name)
    if name == "a.ipynb":
        path.write_bytes(damaged(path.read_bytes()))
    else:
        parts = parts_of(path.read_bytes())
        chosen = data.draw(st.integers(0, len(parts) - 1))
        with zipfile.ZipFile(path, "w") as file:
            for number, (part, content) in enumerate(parts.items()):
                file.writestr(part, damaged(content) if number == chosen else content)
    try:
        assert len(open_document(path).contents().images) <= 2
    except SeesayError as error:
        assert "damaged" in str(error)


@pytest.mark.slow
def test_real_documents_open_in_libreoffice_and_their_libraries_once_mended(site, data, tmp_path):
    originals = data / "real" / "documents"
    shutil.copytree(originals, site.path, dirs_exist_ok=True, copy_function=shutil.copyfile)
    site.path.chmod(0o755)
    site.models = Models(Store(tmp_path / "none"))  # finding needs no model
    result = site.audit()
    assert not result.failures
    outcome = write({one.place: TEXT for one in result.findings if one.place})
    assert not outcome.failures
    for line in (originals / "labels.jsonl").read_text("utf-8").splitlines():
        label = json.loads(line)
        if label.get("picture_files") and label.get("alt_texts") == []:
            assert (site.path / label["file"] in outcome.changed) != (label["file"] in NEED_NONE)
    for path in outcome.changed:
        assert TEXT in texts_in(path), path.name
    forms = {".docx": "odt", ".odt": "odt", ".pptx": "odp", ".xlsx": "ods"}
    for form in sorted({*forms.values()}):
        files = [path for path in outcome.changed if forms.get(path.suffix) == form]
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", form, *files]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        for path in files:
            converted = parts_of((tmp_path / f"{path.stem}.{form}").read_bytes())
            assert TEXT in html.unescape(converted["content.xml"].decode()), path.name
    print(f"Findings: {len(result.findings)}. Files mended: {len(outcome.changed)}.")
    undo(site.path)
    assert all(one.read_bytes() == (originals / one.name).read_bytes() for one in outcome.changed)
