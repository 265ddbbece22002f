import threading

import pytest
from PIL import Image, ImageDraw

from seesay_engine.cores import Task, side_by_side
from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.recent import forget_pixels, recalled
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene, shared


def test_nested_work_is_done_once_and_keeps_its_order():
    done = []

    def row(number):
        return side_by_side(lambda other: done.append((number, other)) or other * number, range(9))

    assert side_by_side(row, range(9)) == [[a * b for b in range(9)] for a in range(9)]
    assert len(done) == len(set(done)) == 81


@pytest.mark.parametrize("bad", range(4))
def test_an_error_reaches_the_caller_from_any_core(bad):
    with pytest.raises(ZeroDivisionError):
        side_by_side(lambda number: 1 / (number - bad), range(4))


def test_a_task_does_not_wait_for_busy_cores():
    free = threading.Event()
    busy = [Task(free.wait) for _ in range(8)]
    assert Task(threading.get_ident).result() == threading.get_ident()
    free.set()
    assert all(task.result() for task in busy)


def test_a_view_that_was_started_early_is_worked_out_once(models):
    calls = []
    view = shared(lambda scene: calls.append(scene) or len(calls))
    scene = Scene(models, Picture.from_image(Image.new("RGB", (9, 9))))
    scene.soon(view)
    assert side_by_side(view, [scene] * 6) == [1] * 6


def test_only_the_latest_pixels_are_recalled(models):
    forget_pixels(models)
    worked = []
    for key in "abacab":
        recalled(models, "test", 2, (key,), lambda key=key: worked.append(key) or key)
    assert worked == list("abcb")


def test_a_screen_is_encoded_again_unless_little_of_what_it_shows_has_changed(models):
    def encoded(lines, clock):
        image = Image.new("RGB", (1280, 800), "white")
        ImageDraw.Draw(image).multiline_text((40, 40), "\n".join(lines), "black", font_size=20)
        ImageDraw.Draw(image).text((1200, 8), clock, "black", font_size=14)
        return encode_picture(models, Picture.from_image(image, "screen"))

    page = ["The meeting has moved to the second floor, beside the lift."] * 20
    assert encoded(page, "10:41") is encoded(page, "10:42")
    assert encoded(["Saved."], "10:42") is not encoded(["Failed!"], "10:42")
