import pytest
from PIL import Image, ImageDraw

from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator


def said(models, image, origin="screen"):
    facts = look(Scene(models, Picture.from_image(image, origin)), "colour")
    return " ".join(each.text for fact in facts for each in Narrator(models).fact(fact, asked=True))


@pytest.mark.parametrize(
    ("paint", "name"),
    [
        *[("crimson", "Red"), ("navy", "Blue"), ("skyblue", "Blue"), ("forestgreen", "Green")],
        *[("gold", "Yellow"), ("darkorange", "Orange"), ("saddlebrown", "Brown")],
        *[("hotpink", "Pink"), ("indigo", "Purple"), ("gray", "Grey"), ("wheat", "Beige")],
    ],
)
def test_the_thing_in_the_middle_is_named_and_not_its_ground(models, paint, name):
    image = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(image).ellipse((50, 50, 250, 250), paint)
    assert said(models, image) == f"{name}."


def test_stripes_keep_both_colours_and_a_camera_is_hedged(models):
    image = Image.new("RGB", (300, 300), "red")
    for left in range(0, 300, 40):
        ImageDraw.Draw(image).rectangle((left, 0, left + 14, 300), "blue")
    assert said(models, image, "camera").startswith("It looks red and blue")


def test_a_covered_camera_is_not_called_black_cloth(models):
    assert "cover" in said(models, Image.new("RGB", (300, 300)), "camera")


def test_scripts_get_the_colour_but_a_description_does_not_say_it(models, samples):
    facts = list(look(Scene(models, load_picture(samples / "cat.jpg")), "describe"))
    [colour] = Description.of(facts).facts
    assert (colour.type, colour.hedged) == ("colour", True)
    assert "brown" in colour.value
    assert not any("brown" in each.text for fact in facts for each in Narrator(models).fact(fact))


def test_cloth_gets_its_pattern_and_a_dark_room_is_named(models, data, samples):
    assert "checks" in said(models, Image.open(data / "objects" / "tie-2.jpg"), "file")
    cat = Image.open(samples / "cat.jpg")
    assert "seems" not in said(models, cat, "camera")
    assert "light may be off" in said(models, cat.point(lambda level: level // 5), "camera")
