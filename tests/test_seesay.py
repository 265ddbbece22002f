"""The Python interface is frozen once released, so these tests spell out its names."""

import io
import subprocess
import sys
from dataclasses import asdict, astuple
from pathlib import Path

import pytest
from PIL import Image

import seesay
from rig.pages.labels import printed
from seesay_engine.alt_text.findings import FIELDS


@pytest.fixture(autouse=True)
def _own_home(home, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(home))


def test_the_public_names():
    assert set(seesay.__all__) == {
        *("check_alt_text", "describe", "edit", "install_models", "read", "read_contents"),
        *("ask", "Answer", "Block", "Contents", "Detail", "Doubt", "Photo"),
        *("Change", "Description", "Edit", "Finding", "SeesayError", "find", "Match"),
    }


def test_a_path_its_bytes_and_an_image_give_one_description(samples):
    path = samples / "cat.jpg"
    described = seesay.describe(path)
    assert set(asdict(described)) == {
        *("kind", "caption", "confidence", "hedged", "text", "raw_text", "warnings", "spoken"),
        *("subject", "facts", "photos"),
    }
    assert (described.kind, described.text, described.warnings) == ("photo", None, ())
    assert "cat" in described.caption
    assert described.caption.lower() in described.spoken.lower()
    with Image.open(path) as image:
        for other in (str(path), path.read_bytes(), image):
            assert seesay.describe(other) == described


def test_only_what_is_spoken_follows_the_language():
    black = Image.new("RGB", (300, 200))
    english, german = seesay.describe(black), seesay.describe(black, lang="de")
    assert "black" in english.spoken
    assert "schwarz" in german.spoken
    assert (german.kind, german.warnings) == ("blank", ("black",))


@pytest.mark.skipif(sys.platform == "win32", reason="it draws with the fonts of Linux")
def test_every_page_is_read_from_a_path_or_from_bytes(tmp_path):
    first, second = printed(["The first page"]), printed(["The second page"])
    first.save(saved := io.BytesIO(), "TIFF", save_all=True, append_images=[second])
    (path := tmp_path / "scan.tif").write_bytes(saved.getvalue())
    assert seesay.read(path) == seesay.read(saved.getvalue()) == "The first page\n\nThe second page"
    assert seesay.read(second) == "The second page"


def test_a_wrong_word_is_mended(samples):
    mended = seesay.edit(samples / "cat.jpg", "A close up of a dog.")
    assert mended.edited == "A close up of a cat."
    assert [astuple(change) for change in mended.changes] == [("dog", "cat", 16)]


def test_alt_text_is_checked_against_pictures_in_another_folder(samples, tmp_path):
    (page := tmp_path / "a.html").write_text('<p>\n<img src="/cat.jpg" alt="">')
    with pytest.warns(UserWarning, match="picture was not found"):
        assert seesay.check_alt_text(page) == []
    [finding] = seesay.check_alt_text(page, static=[samples])
    assert tuple(asdict(finding)) == FIELDS
    assert astuple(finding)[:6] == (str(page), 2, "/cat.jpg", "", "empty-photo", "warning")


def test_finding_nothing_is_not_passed_in_silence(tmp_path):
    with pytest.warns(UserWarning, match="No pages"):
        assert seesay.check_alt_text(tmp_path) == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: seesay.describe("gone.jpg"), "no such file"),
        (lambda: seesay.describe(b"words"), "not a picture"),
        (lambda: seesay.describe(Image.new("RGB", (9, 9)), lang="nonsense"), "nonsense"),
        (lambda: seesay.read(b""), "empty"),
        (lambda: seesay.edit(Image.new("RGB", (9, 9)), " "), "no words"),
        (lambda: seesay.check_alt_text("gone.html"), r"gone\.html: There is no such file"),
    ],
)
def test_bad_input_raises_one_kind_of_error_with_its_cause(call, cause):
    with pytest.raises(seesay.SeesayError, match=cause):
        call()


def test_an_installed_encoder_is_not_downloaded_again():
    reports = []
    seesay.install_models(lambda *report: reports.append(report))
    assert reports == []


def test_describing_loads_neither_qt_nor_pytorch(samples):
    program = "import sys, seesay; seesay.describe(sys.argv[1]); print(*sys.modules)"
    command = [sys.executable, "-c", program, samples / "cat.jpg"]
    loaded = subprocess.check_output(
        command, cwd=Path(seesay.__file__).parents[1], text=True
    ).split()
    assert {"onnxruntime", "PySide6", "torch"}.intersection(loaded) == {"onnxruntime"}
