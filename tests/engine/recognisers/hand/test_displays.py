import pytest
from PIL import Image, ImageDraw, ImageFont

from rig.desktop.scenes import page
from rig.held import meter
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.pictures.burst import Burst
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene


def dazzled(image):
    ImageDraw.Draw(image).ellipse((350, 258, 394, 302), "white")
    return image


def read(models, image):
    facts = list(look(Scene(models, Picture.from_image(image)), "read"))
    return text_of(facts), [warning for fact in facts for warning in fact.warnings()]


@pytest.mark.parametrize("value", ["5.8", "12.4"])
def test_a_glucose_meter_is_exact(describe, models, data, value):
    image = Image.open(data / "misread" / f"meter_{value}.png")
    words, said = describe(image)
    assert words == f"A display showing {value} mmol/L."
    assert [(each.value, each.hedged) for each in said.facts] == [(f"{value} mmol/L", False)]
    assert read(models, image) == (f"{value} mmol/L", [])


@pytest.mark.parametrize(("text", "unit"), [("072.6", "kg"), ("078.3", ""), ("-18.5", "°C")])
def test_the_point_the_sign_and_the_unit_are_kept(describe, models, text, unit):
    image, value = meter(text, unit), f"{text} {unit}".strip()
    assert describe(image)[0] == f"A display showing {value.replace('-', 'minus ')}."
    assert read(models, image) == (value, [])


def test_glowing_digits_are_read_too(describe):
    assert describe(meter("180", ink=(255, 50, 30), glass=(25, 15, 15)))[0].endswith("showing 180.")


@pytest.mark.parametrize(
    "spoil",
    [lambda image: image.crop((215, 0, 720, 480)), lambda image: image.rotate(180), dazzled],
    ids=["cut", "upside down", "glare on the point"],
)
def test_a_reading_that_may_be_wrong_is_never_plain(describe, models, spoil):
    image = spoil(meter("269.5"))
    words, said = describe(image)
    assert "perhaps" in words or "cannot read" in words
    assert all(each.hedged for each in said.facts)
    assert read(models, image)[1]


@pytest.mark.parametrize("text", ["186", "95", "128"])
def test_digits_that_read_both_ways_up_are_plain_only_beside_print(describe, text):
    assert "perhaps" in describe(meter(text).rotate(180))[0]
    assert "perhaps" in describe(meter(text))[0]
    assert describe(meter(text, "min"))[0] == f"A display showing {text} min."


def test_the_frames_of_a_camera_must_agree(describe):
    steady, other = meter("72.6"), meter("72.8")
    assert describe(Burst(steady, [steady, steady]))[0] == "A display showing 72.6."
    assert describe(Burst(steady, [steady, other]))[0] == "A display showing perhaps 72.6."


def monitor(*rows):
    """Rows that end level, each with its label, as on a blood pressure monitor."""
    image = Image.new("RGB", (640, 620), (235, 235, 240))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(30)
    pen.rectangle((190, 70, 520, 540), (170, 185, 160), (40, 40, 40), 5)
    for at, (name, text) in enumerate(rows):
        digits = meter(text, left=150 + 78 * (3 - len(text))).crop((140, 170, 385, 295))
        image.paste(digits, (240, 100 + 140 * at))
        pen.text((70, 145 + 140 * at), name, "black", font)
    pen.text((150, 565), "Blood pressure monitor", "black", font)
    return image


def test_each_row_comes_with_its_printed_label(describe):
    words, said = describe(monitor(("SYS", "129"), ("DIA", "91"), ("PULSE", "63")))
    rows = [(each.label, each.value) for each in said.facts]
    assert rows == [("SYS", "129"), ("DIA", "91"), ("PULSE", "63")]
    assert words.startswith("A blood pressure monitor")


def test_a_part_of_a_monitor_is_not_given_as_all_of_it(describe):
    words, said = describe(monitor(("SYS", "129"), ("DIA", ""), ("PULSE", "")))
    assert "only a part" in words
    assert all(each.hedged for each in said.facts)


def test_a_pressure_that_no_heart_gives_is_not_said(describe):
    words, _ = describe(monitor(("SYS", "43"), ("DIA", "97"), ("PULSE", "63")))
    assert "43" not in words
    assert "cannot read" in words


def test_printed_figures_are_no_display(models):
    assert not Scene(models, Picture.from_image(page("1050.80", "Room 101 11:45"))).panel.readouts
