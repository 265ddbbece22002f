"""Reads a pack's unread lines again, as a stamp may be of dots, bent round a lid or upside down."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import ImageFilter

from seesay_engine.facts.paper import PackDate
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.reading.page import Page
from seesay_engine.reading.quotes import Print
from seesay_engine.recognisers.hand.expiry import pack_dates

_MOST_LINES = 3  # each takes about a tenth of a second
_LEAST_LENGTH = 3.5  # in line heights, which a short date has
_DOTS_PER_LINE = 12  # a stamp's letters are seven dots high, and its line has room above and below


def stamped_dates(page: Page) -> tuple[PackDate, ...]:
    """What is read only at a later try is always hedged."""
    sure = {x.index for x in page.lines if not any(word.unsure for word in x.words)}
    unread = [
        x
        for at, x in enumerate(page.strips)
        if at not in sure and x.length > _LEAST_LENGTH * x.height
    ]
    for strip in sorted(unread, key=lambda each: -each.height)[:_MOST_LINES]:
        for picture, way in _ways_to_read(page.picture, strip):
            rows = Page(page.models, picture, [way], {}, way.angle).rows
            found = pack_dates(Print(rows, picture.image.size))
            if found and not found[0].quote.hedged:
                return tuple(
                    replace(x, quote=replace(x.quote, hedged=True), passed=False) for x in found
                )
    return ()


def _ways_to_read(picture: Picture, strip: Strip) -> Iterator[tuple[Picture, Strip]]:
    yield picture, strip.turned(2)
    # A bent line fills only a band of its box.
    for down in (0.1, -0.1):
        x, y = strip.point(0, down * strip.height)
        yield picture, strip._replace(x=x, y=y, height=0.55 * strip.height)
    image, box = picture.image.copy(), strip.box(picture.image.size)
    blur = ImageFilter.GaussianBlur(strip.height / _DOTS_PER_LINE / 2)
    image.paste(image.crop(box).filter(ImageFilter.MinFilter(3)).filter(blur), box)
    yield Picture.from_image(image, picture.origin), strip
