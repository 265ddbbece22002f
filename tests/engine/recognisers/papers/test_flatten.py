import numpy as np
import pytest
from PIL import Image, ImageDraw

from rig.pages.labels import printed
from rig.papers import on_a_desk
from seesay_engine.facts.description import Description
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.corners import find_corners
from seesay_engine.scene.flat import flat_page
from seesay_engine.scene.scene import Scene

LINES = [
    "HARBOUR BAKERY",
    *(f"{name:30}{price:>5}" for name, price in (("Loaf", "4.20"), ("Coffee", "3.60"))),
    *(f"{name:30}{price:>5}" for name, price in (("TOTAL", "7.80"), ("CASH", "10.00"))),
    f"{'CHANGE':30} 2.20",
]
RECEIPT = printed(LINES, "DejaVuSansMono.ttf")


@pytest.mark.parametrize("seed", range(4))
def test_the_corners_of_a_sheet_are_found(seed):
    photo, corners = on_a_desk(RECEIPT, seed, (640, 480))
    assert find_corners(photo) == pytest.approx(corners, abs=0.02)
    assert find_corners(photo.crop((200, 0, 640, 480))) is None


def test_a_frame_on_a_page_and_a_photograph_have_no_sheet(samples):
    page = RECEIPT.copy()
    ImageDraw.Draw(page).rectangle((15, 60, 620, 240), outline="black", width=3)
    assert find_corners(page) is None
    assert find_corners(load_picture(samples / "coffee.jpg").image) is None


def test_a_slanted_receipt_keeps_its_rows_and_its_boxes_are_the_photograph_s(models):
    photo, corners = on_a_desk(RECEIPT, 1, (900, 700))
    scene = Scene(models, Picture.from_image(photo, "camera"))
    [total] = [
        each for each in Description.of(look(scene, "describe")).facts if each.type == "total"
    ]
    assert (total.value, total.hedged) == ("7.80", False)
    assert text_of(look(scene, "read")).split() == " ".join(LINES).split()
    # The figure stands near the right edge, a little below the middle.
    expected = 0.1 * corners[[0, 3]].mean(0) + 0.9 * (0.42 * corners[1] + 0.58 * corners[2])
    assert np.reshape(total.box, (2, 2)).mean(0) == pytest.approx(expected, abs=0.04)


def test_words_beside_the_sheet_are_not_cut_away(models):
    photo = Image.new("RGB", (900, 800), "#654")
    photo.paste(on_a_desk(RECEIPT, 1, (900, 700))[0])
    ImageDraw.Draw(photo).text((200, 720), "Paid by Tom", "black", font_size=50)
    scene = Scene(models, Picture.from_image(photo, "camera"))
    assert find_corners(photo) is not None
    assert flat_page(scene) is None
