"""What is said first about pictures that are easily taken for something else."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from rig.pages.labels import photographed, printed
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import candidate_boxes, photos_inside
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell
from seesay_engine.telling.tell import joined


def first_words(models, image, origin="file"):
    facts = list(look(Scene(models, Picture.from_image(image, origin)), "caption"))
    return Description.of(facts), joined(*map(tell, facts))


def dialog():
    window = Image.new("RGB", (800, 600), "#14a")
    draw = ImageDraw.Draw(window)
    draw.rectangle((130, 150, 670, 450), "#eee", "black")
    draw.rectangle((130, 150, 670, 185), "#9bd", "black")
    draw.text((140, 157), "Startup Repair", "black", font_size=18)
    draw.text((160, 230), "Your computer was unable to start.", "black", font_size=22)
    for left, name in ((440, "Restore"), (550, "Cancel")):
        draw.rectangle((left, 400, left + 100, 435), "#ddd", "black")
        draw.text((left + 18, 407), name, "black", font_size=18)
    return window


def test_a_photograph_of_a_screen_is_no_screenshot(models):
    assert first_words(models, dialog())[0].kind == "screenshot"
    taken = photographed(dialog(), 5, 1.2, 2).crop((240, 330, 960, 870))
    whole, spoken = first_words(models, taken)
    assert (whole.kind, whole.caption) == ("photo", None)
    assert spoken == "A picture with words."


def test_a_page_in_a_window_is_a_screenshot(models):
    page = printed(["Dear tenant,", *["The water will be off on Monday from nine."] * 12])
    kinds = [first_words(models, page, origin)[0].kind for origin in ("file", "screen")]
    assert kinds == ["document", "screenshot"]


@pytest.mark.parametrize("colours", [("white", "#eef5d0"), ("#402818", "#a07050")])
def test_a_frame_with_nothing_in_it_gets_no_scene(models, colours):
    frame = Image.new("RGB", (480, 640), colours[0])
    ImageDraw.Draw(frame).ellipse((330, 100, 800, 900), colours[1])
    whole, spoken = first_words(models, frame.filter(ImageFilter.GaussianBlur(30)))
    assert (whole.kind, whole.caption) == ("photo", None)
    assert spoken.endswith("I cannot make out what this photo shows.")


def test_a_photograph_on_its_side_is_said_to_be_and_described_upright(models, samples):
    image = load_picture(samples / "astronaut.jpg").image
    level, turned = (first_words(models, image.rotate(by, expand=True)) for by in (0, 90))
    assert (level[0].warnings, turned[0].warnings) == ((), ("sideways",))
    assert turned[1] == f"The picture is on its side. {level[1]}"


def test_a_statue_is_not_people_and_people_are_no_statue(models, data):
    statue = load_picture(data / "coco" / "full-size" / "000000011511.jpg").image
    assert first_words(models, statue)[0].caption == "a statue"
    skater = load_picture(data / "coco" / "dev" / "000000003694.jpg").image
    assert "statue" not in first_words(models, skater)[0].caption


def test_dense_print_on_grainy_paper_is_not_taken_for_a_photograph():
    block = np.asarray(printed(["GST 6% INCLUDED 12.30 CASH 50.00"] * 9, "DejaVuSansMono.ttf", 20))
    grain = np.random.default_rng(0).normal(0, 5, block.shape[:2])[..., None]
    scan = Image.new("RGB", (900, 900), "white")
    scan.paste(Image.fromarray((block * 0.85 + grain).clip(0, 255).astype(np.uint8)), (100, 100))
    assert candidate_boxes(scan) == []


@pytest.mark.parametrize("origin", ["screen", "camera"])
def test_reading_a_black_frame_says_why_there_is_nothing(models, origin):
    [fact] = look(Scene(models, Picture.from_image(Image.new("RGB", (800, 600)), origin)), "read")
    assert ("curtain" if origin == "screen" else "cover") in tell(fact)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("receipts", "document"),
        ("forms", "document"),
        ("charts", "chart"),
        ("screens", "screenshot"),
    ],
)
def test_real_pictures_get_their_kind_and_papers_hold_no_photographs(models, data, name, kind):
    for path in sorted((data / "real" / name).glob("*.jpg"))[::6]:
        scene = Scene(models, load_picture(path))
        assert kind_of(scene)[0] == kind, path.name
        assert kind == "screenshot" or not photos_inside(scene), path.name
