"""Tries each model on a sample, for `seesay doctor`."""

from collections.abc import Callable, Iterator

from PIL import Image, ImageDraw, ImageFont

import resources
from engine.describing.describe import describe
from engine.describing.description import Description
from engine.editing.edit import edit
from engine.encoding.package import ENCODER
from engine.errors import SeesayError
from engine.models import Models
from engine.pictures.files import load_picture
from engine.pictures.picture import Picture
from engine.reading.read import read
from engine.reading.text import text_of
from engine.wording import doctor as words
from engine.wording import store

_CAT = resources.FOLDER / "sample.jpg"  # by Stefan van der Walt, CC0
_WRITING = "Seesay can read"


def engine_checks(models: Models) -> Iterator[tuple[str, bool, str]]:
    """Each topic, whether it works, and the answer that it gave or the reason that it gave none."""
    checks: list[tuple[str, Callable[[Models], str], str]] = [
        (words.describing_topic(), _describe, "cat"),
        (words.reading_topic(), _read, _WRITING),
        (words.editing_topic(), _edit, "cat"),
    ]
    for topic, check, expected in checks:
        try:
            answer = check(models)
        except SeesayError as error:
            yield topic, False, str(error)
        else:
            right = expected in answer
            yield topic, right, words.sample(answer) if right else words.wrong_sample(answer)


def _describe(models: Models) -> str:
    if models.store.state(ENCODER.name, thorough=True) == "damaged":
        raise SeesayError(store.damaged(ENCODER))
    return Description.of(describe(models, load_picture(_CAT))).caption or ""


def _read(models: Models) -> str:
    page = Image.new("RGB", (400, 100), "white")
    ImageDraw.Draw(page).text((20, 30), _WRITING, "black", ImageFont.load_default(32))
    return text_of(list(read(models, Picture.from_image(page))))


def _edit(models: Models) -> str:
    return edit(models, load_picture(_CAT), "A close up of a horse looking at the camera").edited
