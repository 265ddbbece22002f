import json
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import islice

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFont

import seesay as api
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.search.index import clear_index
from seesay_engine.jobs.search.indexing import update_index
from seesay_engine.jobs.search.search import search


@pytest.fixture
def index(tmp_path, home, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(home))
    return home / "cache" / "pictures.sqlite"


@pytest.fixture
def folder(tmp_path, samples, index):
    folder = tmp_path / "photos"
    (folder / "trip").mkdir(parents=True)
    shutil.copy(samples / "coffee.jpg", folder / "1.jpg")
    shutil.copy(samples / "rocket.jpg", folder / "trip" / "2.JPG")
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2021:05:03 10:00:00"
    Image.open(samples / "cat.jpg").save(folder / "3.jpg", exif=exif)
    return folder


def note(path, *lines):
    page = Image.new("RGB", (480, 200), "white")
    ImageDraw.Draw(page).text((20, 20), "\n".join(lines), "black", ImageFont.load_default(28))
    page.save(path)


def names(models, folder, words):
    list(update_index(models, folder))
    return [match.path.name for match in search(models, folder, words)]


def test_the_command_says_the_best_match_first_with_its_caption_and_date(seesay, folder):
    (folder / "broken.png").write_bytes(b"\x89PNG")
    result = seesay("find", str(folder), "a", "cat", "--json")
    best, *rest = map(json.loads, result.stdout.splitlines())
    assert best["source"] == str(folder / "3.jpg")
    assert " cat" in best["spoken"]
    assert best["spoken"].endswith("Taken on 3 May 2021.")
    assert [each["spoken"].startswith("Not a close match.") for each in rest] == [True, True]
    assert all(each["score"] < best["score"] and "Saved on" in each["spoken"] for each in rest)
    assert "1 picture could not be opened." in result.stderr


def test_print_is_found_without_its_capitals_or_accents_and_is_quoted(folder):
    note(folder / "a.png", "Order 5521", "Thank you for coming")
    note(folder / "b.png", "Order 7730", "Thank you for coming")
    best = api.find(folder, "ÖRDER 7730")[0]
    assert best.source == str(folder / "b.png")
    assert "It says: Order 7730." in best.spoken


def test_a_stopped_index_carries_on_and_follows_changes(models, folder, samples):
    with closing(update_index(models, folder)) as progress:
        assert list(islice(progress, 3))[-1] == (2, 3, 0)
    assert list(update_index(models, folder)) == [(0, 1, 0), (1, 1, 0)]
    assert not list(update_index(models, folder))
    assert not list(update_index(models, folder / "trip"))
    (folder / "3.jpg").unlink()
    shutil.copy(samples / "cat.jpg", folder / "1.jpg")
    assert names(models, folder, "a cat") == ["1.jpg", "2.JPG"]


def test_a_search_keeps_to_its_folder(models, folder, samples):
    (folder / "trip 2").mkdir()
    shutil.copy(samples / "cat.jpg", folder / "trip 2" / os.fsdecode(b"caf\xc3\xa9.jpg"))
    assert names(models, folder, "a rocket")[0] == "2.JPG"
    assert names(models, folder / "trip", "a cat") == ["2.JPG"]


def test_the_index_is_private_and_forgets(models, folder, index):
    note(folder / "a.png", "Password swordfish")
    list(update_index(models, folder))
    assert b"swordfish" in index.read_bytes()
    assert os.name == "nt" or not index.stat().st_mode & 0o077
    (folder / "a.png").unlink()
    list(update_index(models, folder))
    assert not any(b"swordfish" in part.read_bytes() for part in index.parent.glob("pictures.*"))
    clear_index()
    assert not list(index.parent.glob("pictures.*"))


def test_each_failure_names_its_remedy(models, tmp_path, index):
    (empty := tmp_path / "empty").mkdir()
    with pytest.raises(SeesayError, match="is not a folder"):
        names(models, tmp_path / "absent", "a cat")
    with pytest.raises(SeesayError, match="holds no pictures"):
        names(models, empty, "a cat")
    with pytest.raises(SeesayError, match="Give a few words"):
        names(models, empty, " ?")
    with closing(sqlite3.connect(index)) as base:
        base.execute("PRAGMA user_version = 2")
    with pytest.raises(SeesayError, match="newer Seesay"):
        names(models, empty, "a cat")
    index.write_bytes(b"damaged" * 100)
    with pytest.raises(SeesayError, match="clear the index"):
        names(models, empty, "a cat")
