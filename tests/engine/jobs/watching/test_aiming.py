import pytest
from PIL import Image, ImageDraw, ImageFilter

from rig.desktop.scenes import page
from rig.held import TIN, code, on_table, tin
from seesay_engine.jobs.watching.aiming import move_for
from seesay_engine.jobs.watching.noticed import Noticed
from seesay_engine.jobs.watching.shutter import Shutter
from seesay_engine.jobs.watching.turning import Turning
from seesay_engine.pictures.picture import Picture, Place
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell


def frames(images):
    shutter = Shutter(codes=True)
    return [frame for at, image in enumerate(images) for frame in shutter.see(image, 9 + at / 10)]


def test_the_shot_is_the_sharpest_of_the_steady_frames(samples):
    cat = Image.open(samples / "cat.jpg").convert("RGB")
    soft = cat.filter(ImageFilter.GaussianBlur(1.5))
    (shot,) = (f.picture for f in frames([*[soft] * 3, cat, *[soft] * 9]) if f.reason == "steady")
    assert shot.image is cat
    assert len(shot.others) == 2


def test_a_code_that_drifts_into_view_is_found_once():
    square = code("https://example.org/")
    drift = [on_table(square, left) for left in range(-260, 300, 20)]
    (found,) = (frame for frame in frames(drift + drift[-1:] * 20) if frame.reason == "code")
    assert found.picture.image in drift[10:15]


@pytest.mark.parametrize(
    ("place", "move"),
    [
        (Place(0, 0.3, 0.4, 0.6), "left"),
        (Place(0.6, 0.3, 1, 0.6), "right"),
        (Place(0.3, 0.7, 0.7, 1), "up"),
        (Place(0, 0.3, 1, 0.6), "further"),
        (Place(0.45, 0.1, 0.55, 0.2), "nearer"),
        (Place(0.3, 0.3, 0.7, 0.7), "glare"),
        (Place(0.1, 0.1, 0.9, 0.3), None),
    ],
)
def test_the_way_to_move_a_thing(place, move):
    shiny = Image.new("RGB", (400, 300), "grey")
    ImageDraw.Draw(shiny).ellipse((170, 120, 230, 180), "white")
    assert move_for(Picture.from_image(shiny), place) == move


def test_a_turning_label_is_read_whole(models):
    turning = Turning(surely_round=False)
    for turned in range(60, 800, 90):
        turning.add(Scene(models, Picture.from_image(tin(turned))).page.lines)
        if turned == 60:
            assert not list(turning.whole(medicine=False))
    writing, label = turning.whole(medicine=False)
    assert tuple(writing.text.splitlines()) == TIN
    assert tell(label) == "Keep it cool, best before: 14 June 2031."


def test_the_next_page_is_not_the_rest_of_a_label(models):
    turning = Turning(surely_round=False)
    for line in ("Dear Ada, thank you for writing", "With best wishes from us both"):
        turning.add(Scene(models, Picture.from_image(page(line))).page.lines)
    assert not list(turning.whole(medicine=False))


def test_narration_says_a_code_once(models):
    noticed, square = Noticed(), code("https://example.org/menu")
    views = (Picture.from_image(on_table(square, left), "camera") for left in (100, 300))
    first, second = (noticed.news(Scene(models, view)) for view in views)
    assert (list(map(tell, first)), second) == (["QR code: a link to example.org."], [])
