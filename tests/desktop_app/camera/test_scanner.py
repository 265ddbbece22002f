"""With SANE's test back end, and no other, so that nothing looks for scanners on the network."""

import json
import os
import shutil

import pytest

from rig.desktop.scenes import page
from seesay_app.camera.scanner import Scanner
from seesay_engine.errors import SeesayError

pytestmark = pytest.mark.skipif(os.name == "nt", reason="SANE is not for Windows")


@pytest.fixture
def sane(tmp_path, monkeypatch):
    (folder := tmp_path / "sane").mkdir()
    (folder / "dll.d").mkdir()
    monkeypatch.setenv("SANE_CONFIG_DIR", str(folder))
    monkeypatch.delenv("SANE_DEFAULT_DEVICE", raising=False)

    def set_up(*options, back_end="test"):
        (folder / "dll.conf").write_text(f"{back_end}\n")
        (folder / "test.conf").write_text("\n".join([*options, ""]))

    set_up('test-picture "Color pattern"')
    return set_up


def test_a_page_comes_in_colour_at_300_dots_an_inch(sane):
    image = Scanner().scan().image
    assert image.size == (944, 1181)  # 80 by 100 mm
    assert any(red != green for _count, (red, green, _blue) in image.getcolors(1 << 24))


@pytest.mark.parametrize(
    ("status", "said"),
    [("JAMMED", "jammed"), ("NO_DOCS", "empty"), ("COVER_OPEN", "cover"), ("IO_ERROR", "finish")],
)
def test_the_scanners_trouble_is_named(sane, status, said):
    sane(f'read-status-code "SANE_STATUS_{status}"')
    with pytest.raises(SeesayError, match=said):
        Scanner().scan()


def test_what_is_missing_is_named(sane, monkeypatch):
    with pytest.raises(SeesayError, match="Scanner test:9 is not connected"):
        Scanner().scan("test:9")
    sane(back_end="")
    with pytest.raises(SeesayError, match="There is no scanner"):
        Scanner().scan()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SeesayError, match="sane-utils"):
        Scanner().scan()


def test_a_slow_scan_can_be_stopped(sane):
    sane("read-delay true", "read-delay-duration 200000", "geometry_max 200", "br_y 200")

    def cancel(_seconds):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Scanner().scan("test", cancel)


def test_the_command_line_reads_a_scanned_page(sane, seesay, tmp_path):
    """The test back end draws no text, so here a script hands over a page."""
    assert json.loads(seesay("describe", "--scanner", "--json").stdout)["source"] == "scanner"
    page("Your appointment is on Monday").rotate(180).save(tmp_path / "page.png")
    (program := tmp_path / "scanimage").write_text(
        f"#!/bin/sh\n{shutil.which('cat')} {tmp_path}/page.png"
    )
    program.chmod(0o700)
    said = seesay("read", "--scanner", "flatbed", env={"PATH": str(tmp_path)}).stdout
    assert "Your appointment is on Monday" in said
