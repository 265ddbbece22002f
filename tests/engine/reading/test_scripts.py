"""The shipped recogniser with a changed alphabet stands in for those that must be downloaded."""

from importlib.util import find_spec
from pathlib import Path

import onnx
import pytest

from rig.pages.labels import printed
from seesay_engine.errors import ModelMissingError
from seesay_engine.models.known import KNOWN
from seesay_engine.models.loaded import Models
from seesay_engine.models.ocr.line_reader import Letter, Reading
from seesay_engine.models.ocr.package import PACKAGES
from seesay_engine.models.ocr.scripts import _in_spoken_order, _installed, recognise
from seesay_engine.models.ocr.shipped import RECOGNISER
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading import lines as page_lines

RAPIDOCR = Path(find_spec("rapidocr").origin).parent


def text(reading):
    return " ".join("".join(letter.text for letter in word) for word in reading.words)


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_each_download_is_the_one_that_rapidocr_lists(package):
    (file,) = package.files
    listed = (RAPIDOCR / "default_models.yaml").read_text("utf-8").split()
    assert listed[listed.index(file.url) + 2] == file.sha256


def test_an_installed_recogniser_is_tried_only_on_lines_that_need_it(tmp_path):
    package, store = KNOWN["read-cyrillic"], Store(tmp_path)
    graph = onnx.load(RAPIDOCR / "models" / RECOGNISER)
    (alphabet,) = graph.metadata_props
    alphabet.value = alphabet.value.translate(str.maketrans("BOPAX", "ВОРАХ"))
    with store.installing(package.name, package.revision) as folder:
        onnx.save(graph, folder / package.files[0].name)
    models = Models(store)
    line = printed(["BOP AXA"]).crop((20, 22, 170, 64))
    assert text(recognise(models, line)) == "BOP AXA"
    assert text(models.get(_installed, package).read(line, 2)) == "ВОР АХА"


def test_a_damaged_recogniser_is_named_when_a_line_needs_it(tmp_path):
    package, store = KNOWN["read-cyrillic"], Store(tmp_path)
    with store.installing(package.name, package.revision) as folder:
        (folder / package.files[0].name).write_bytes(b"not a model")
    models = Models(store)
    assert text(recognise(models, printed(["Library hours"]))) == "Library hours"
    with pytest.raises(ModelMissingError, match="seesay models install read-cyrillic"):
        recognise(models, printed(["Библиотека открыта"]))


def test_a_page_that_is_read_as_arabic_starts_at_its_right(tmp_path, monkeypatch):
    (tmp_path / "read-arabic").mkdir()
    word = tuple(Letter(letter, 1, 0, False) for letter in "مكتبة")
    monkeypatch.setattr(page_lines, "recognise", lambda *_: Reading((word,), 5, 0))
    monkeypatch.setattr(page_lines, "page_angle", lambda *_: 0.0)
    strips = [Strip(x, 30, 100, 20) for x in (80, 300)]
    found = page_lines.PageLines(
        Models(Store(tmp_path)), Picture.from_image(printed(["a" * 30])), strips, {}
    )
    assert [line for passage in found.passages for line in passage.lines] == [1, 0]


def test_arabic_is_turned_round_but_its_figures_are_not():
    scanned = ["غلم", "2.5", "ذخ"]
    words = tuple(tuple(Letter(letter, 1, 0, False) for letter in word) for word in scanned)
    assert text(_in_spoken_order(Reading(words, 5, 0))) == "خذ 2.5 ملغ"
