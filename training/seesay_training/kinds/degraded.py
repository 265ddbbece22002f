"""Photographs that stay photographs: blurred, dark, grey, padded or with words on them."""

from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont, ImageOps

from seesay_engine.pictures.files import load_picture
from seesay_training.kinds.samples import Material, Sample


def _meme(image: Image.Image, material: Material) -> Image.Image:
    image = image.resize((600, 500))
    font = ImageFont.load_default(material.chance.randint(28, 48))
    for height in material.chance.sample((40, 460), material.chance.randint(1, 2)):
        text = material.words(4).upper()
        ImageDraw.Draw(image).text(
            (300, height), text, "white", font, "mm", stroke_width=3, stroke_fill="black"
        )
    return image


def degraded_samples(material: Material) -> Iterator[Sample]:
    between, pick = material.chance.uniform, material.chance.choice
    changes = (
        lambda image: image.filter(ImageFilter.GaussianBlur(between(1, 5))),
        lambda image: ImageEnhance.Brightness(image).enhance(
            pick((between(0.1, 0.3), between(2, 3)))
        ),
        lambda image: ImageOps.grayscale(image).convert("RGB"),
        lambda image: ImageOps.pad(
            image, pick(((480, 270), (270, 400))), color=pick(("white", "black"))
        ),
        lambda image: image.rotate(pick((90, 180, 270)), expand=True),
        lambda image: _meme(image, material),
    )
    for path in material.chance.sample(list(material.photos), material.count(120)):
        yield Sample(pick(changes)(load_picture(path).image), "photo", "degraded")
