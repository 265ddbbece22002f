import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.flaws import find_flaws


def flaws_of(image):
    return find_flaws(Picture.from_image(image))


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda image: image.filter(ImageFilter.GaussianBlur(6)), "blurred"),
        (lambda image: ImageEnhance.Brightness(image).enhance(0.18), "dark"),
        (lambda image: image.point(lambda value: min(255, 170 + value)), "washed-out"),
        (lambda image: image.resize((30, 20)), "tiny"),
    ],
)
def test_a_spoilt_photograph(samples, spoil, flaw):
    image = load_picture(samples / "coffee.jpg").image
    assert flaws_of(image) == ()
    assert flaw in flaws_of(spoil(image))


def test_a_sharp_stamp_before_a_soft_background_is_not_blurred(samples):
    image = load_picture(samples / "coffee.jpg").image.resize((1280, 960))
    ImageDraw.Draw(image).ellipse((400, 250, 880, 730), (215, 205, 190))
    image = image.filter(ImageFilter.GaussianBlur(14))
    assert flaws_of(image) == ("blurred",)
    ImageDraw.Draw(image).text((480, 450), "BB 10/05/31", (90, 90, 90), font_size=26)
    assert flaws_of(image) == ()


def test_a_covered_camera_is_black_for_all_its_noise():
    noise = np.random.default_rng(0).normal(8, 4, (480, 640, 3)).clip(0, 255)
    assert flaws_of(Image.fromarray(noise.astype(np.uint8))) == ("black",)


@pytest.mark.parametrize("colour", ["white", "navy", "grey"])
def test_one_colour_is_blank(colour):
    assert flaws_of(Image.new("RGB", (800, 600), colour)) == ("blank",)


def test_a_dark_screen_with_one_word_is_not_black():
    screen = Image.new("RGB", (1920, 1080))
    ImageDraw.Draw(screen).text((5, 5), "login:", "grey", font_size=14)
    assert "black" not in flaws_of(screen)


def test_a_night_photograph_is_no_bad_frame(samples):
    assert find_flaws(load_picture(samples / "rocket.jpg")) == ()
