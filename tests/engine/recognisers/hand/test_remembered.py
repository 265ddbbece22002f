import os
import sqlite3
from contextlib import closing

import pytest
from PIL import Image, ImageEnhance

from rig.held import code, on_table
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.remembering import remember
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.hand.belongings import Belongings
from seesay_engine.scene.scene import Scene


@pytest.fixture
def learn(models):
    return lambda name, *images: remember(
        name, [Scene(models, Picture.from_image(image)) for image in images]
    )


def test_a_thing_is_known_again_until_it_is_forgotten(learn, describe, samples):
    cup, cat = (Image.open(samples / f"{name}.jpg") for name in ("coffee", "cat"))
    assert learn(" Zoë's  cup ", cup) == "Remembered as Zoë's cup."
    again = ImageEnhance.Brightness(cup.rotate(14, Image.Resampling.BICUBIC)).enhance(0.8)
    assert describe(again)[0].startswith("It looks like Zoë's cup.")
    assert "cup" not in describe(cat)[0]
    things = Belongings()
    assert os.name == "nt" or things.path.stat().st_mode & 0o077 == 0
    things.forget("ZOË'S CUP")
    assert things.names() == []
    assert "Zoë".encode() not in things.path.read_bytes()


def test_a_code_names_its_own_product_and_no_other(learn, describe):
    beans, peas = (on_table(code(n, "EAN13", 4)) for n in ("5012345678900", "4006381333931"))
    learn("baked beans", beans)
    assert describe(beans.rotate(180))[0] == "baked beans, by its code."
    assert "beans" not in describe(peas)[0]
    with pytest.raises(SeesayError, match="several products"):
        learn("peas", beans, peas)


def test_what_cannot_be_remembered_is_refused(learn):
    for name in ("", "  ", "a" * 121, "bell\a"):
        with pytest.raises(SeesayError, match="a name of 1 to 120"):
            learn(name)
    with pytest.raises(SeesayError, match="nothing to remember"):
        learn("keys", Image.new("RGB", (320, 240)))
    with pytest.raises(SeesayError, match="Nothing is remembered as keys"):
        Belongings().forget("keys")


def test_a_damaged_or_newer_file_is_named_and_left_alone(learn, describe, samples):
    cat, path = Image.open(samples / "cat.jpg"), Belongings().path
    with closing(sqlite3.connect(path)) as base:
        base.execute("PRAGMA user_version = 2")
    with pytest.raises(SeesayError, match="from a newer Seesay"):
        learn("Tom", cat)
    path.write_bytes(b"not a database" * 99)
    words, said = describe(cat)
    assert "cannot be used" in words
    assert "cat" in said.caption
    assert path.read_bytes() == b"not a database" * 99
