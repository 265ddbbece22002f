"""Tries each model on a sample, for `seesay doctor`."""

from collections.abc import Callable, Iterator

from PIL import Image, ImageDraw, ImageFont

import seesay_resources
from seesay_app.wording import doctor as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.description import Description
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.jobs.look import look
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.loaded import Models
from seesay_engine.models.store import wording as store
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

_CAT = seesay_resources.FOLDER / "sample.jpg"  # by Stefan van der Walt, CC0
_WRITING = "Seesay can read"


def model_checks(models: Models) -> Iterator[tuple[str, bool, str]]:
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
    return Description.of(look(Scene(models, load_picture(_CAT)), "describe")).caption or ""


def _read(models: Models) -> str:
    page = Image.new("RGB", (400, 100), "white")
    ImageDraw.Draw(page).text((20, 30), _WRITING, "black", ImageFont.load_default(32))
    return text_of(list(look(Scene(models, Picture.from_image(page)), "read")))


def _edit(models: Models) -> str:
    return edit(
        Scene(models, load_picture(_CAT)), "A close up of a horse looking at the camera"
    ).edited
