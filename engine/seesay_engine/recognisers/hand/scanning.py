"""Finds bar codes and QR codes, trying harder where one is likely, and reads bars twice."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image, ImageFilter

from seesay_engine.pictures.picture import WHOLE, Box, Place, around

_MOST_PIXELS = 16_000_000
_RETRY_SIDE, _GLIMPSE_SIDE = 1600, 640
_MATRIX = {"QRCode", "DataMatrix", "Aztec", "PDF417", "MicroPDF417", "MaxiCode"}
_SHORTEST = 4
# Under its ISBN, a Japanese book has a second code for its class and price, which names no product.
_BOOK_PRICE = re.compile(r"19[12]\d{10}")


@dataclass(frozen=True)
class Symbol:
    text: str  # a product's number is as printed under its bars
    family: str  # zxing's name, such as "QRCode" or "EANUPC"
    place: Place
    sure: bool = True
    product: str = ""  # the long form of a product's number
    gs1: bool = False
    binary: bool = False

    @property
    def linear(self) -> bool:
        return self.family not in _MATRIX


def scan(image: Image.Image, *, hard: bool) -> list[Symbol]:
    """From the top down. A `hard` search takes up to twenty times as long where it finds none."""
    grey = _grey(image)
    seen = _read(grey)
    for symbol in [each for each in seen if not each.sure]:
        seen += _read_again(symbol, grey)
    if hard and not seen:
        for view, turned in _other_views(grey):
            seen += [replace(each, place=WHOLE) if turned else each for each in _read(view)]
            if seen and all(symbol.sure for symbol in _agreed(seen)):
                break
    return sorted(_agreed(seen), key=lambda symbol: (symbol.place.top, symbol.place.left))


def has_common_code(image: Image.Image) -> bool:
    """Whether there is a QR code or a product's level bar code, in a fraction of a scan's time."""
    import zxingcpp

    grey, kinds = _grey(image), zxingcpp.BarcodeFormat
    square, bars = (zxingcpp.BarcodeFormats(each) for each in (kinds.QRCode, kinds.EANUPC))
    return bool(
        zxingcpp.read_barcodes(grey, square)
        or zxingcpp.read_barcodes(grey, bars, try_rotate=False, try_downscale=False)
    )


def glimpse(image: Image.Image) -> Place | None:
    """Where a code lies that is too small, cut or blurred to read."""
    import cv2
    import numpy as np
    import zxingcpp

    grey = image.convert("L")
    grey.thumbnail((_GLIMPSE_SIDE, _GLIMPSE_SIDE))
    for code in zxingcpp.read_barcodes(grey, return_errors=True):
        if code.symbology.name in _MATRIX:
            return _place(code, grey.size)
    found, corners = cv2.barcode.BarcodeDetector().detectMulti(np.asarray(grey))
    return Place.of(Box(*corners[0].min(0), *corners[0].max(0)), grey.size) if found else None


def _grey(image: Image.Image) -> Image.Image:
    excess = image.width * image.height / _MOST_PIXELS
    return image.convert("L").reduce(math.ceil(excess**0.5))


def _read_again(symbol: Symbol, grey: Image.Image) -> list[Symbol]:
    """One misreading of bars in ten fits its check digit, so other views of them must agree."""
    box = Box(*(round(edge * side) for edge, side in zip(symbol.place, grey.size * 2, strict=True)))
    margin = max(box.width, box.height) // 4 + 1  # for the quiet zones
    left, top = max(0, box.left - margin), max(0, box.top - margin)
    right, bottom = min(grey.width, box.right + margin), min(grey.height, box.bottom + margin)
    again: list[Symbol] = []
    for view, _turned in _other_views(grey.crop((left, top, right, bottom))):
        # A neighbouring code of another kind is no rival.
        same = (each for each in _read(view) if each.family == symbol.family)
        found = sorted(same, key=lambda each: each.text != symbol.text)
        again += [replace(each, place=symbol.place) for each in found[:1]]
        if any(each.sure for each in _agreed([symbol, *again])):
            break
    return again


def _agreed(seen: list[Symbol]) -> list[Symbol]:
    votes = Counter(symbol.text for symbol in seen)
    kept: list[Symbol] = []
    for text, count in votes.most_common():
        symbol = next(each for each in seen if each.text == text)
        rivals = [each for each in seen if each.text != text and _are_one(each, symbol)]
        if symbol.sure or count > len(rivals) + 1:
            kept.append(replace(symbol, sure=True))
        elif symbol.product and not any(_are_one(each, symbol) for each in kept):
            kept.append(symbol)
    return kept


def _are_one(first: Symbol, second: Symbol) -> bool:
    one, other = first.place, second.place
    across = one.left <= other.right and other.left <= one.right
    return across and one.top <= other.bottom + 0.1 and other.top <= one.bottom + 0.1


def _other_views(grey: Image.Image) -> Iterator[tuple[Image.Image, bool]]:
    """Larger, sharper, smeared along the bars to lose noise, and turned."""
    scale = min(2, _RETRY_SIDE / max(grey.size))
    size = (max(1, round(grey.width * scale)), max(1, round(grey.height * scale)))
    large = grey.resize(size, Image.Resampling.BICUBIC)
    sharpen = ImageFilter.UnsharpMask(3, 220, 0)
    yield large.filter(ImageFilter.BoxBlur((0, 7))).filter(sharpen), False
    yield (sharp := large.filter(sharpen)), False
    yield large, False
    yield (
        large.filter(ImageFilter.BoxBlur((0, 3))).filter(ImageFilter.UnsharpMask(5, 350, 0)),
        False,
    )
    yield large.filter(ImageFilter.BoxBlur((7, 0))).filter(sharpen), False
    yield large.filter(ImageFilter.GaussianBlur(2.4)).reduce(2), False
    for angle in (20, -20, 45):
        yield sharp.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=255), True


def _read(grey: Image.Image) -> list[Symbol]:
    import zxingcpp

    found = zxingcpp.read_barcodes(grey, text_mode=zxingcpp.TextMode.Plain)
    symbols = (_symbol(each, grey.size) for each in found if each.format.name != "AztecRune")
    whole = (each for each in symbols if len(each.text) >= (_SHORTEST if each.linear else 1))
    return [each for each in whole if not _BOOK_PRICE.fullmatch(each.product)]


def _place(code: Any, size: tuple[int, int]) -> Place:
    at = code.position
    corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
    return Place.of(around(Box(each.x, each.y, each.x, each.y) for each in corners), size)


def _symbol(code: Any, size: tuple[int, int]) -> Symbol:
    family = code.symbology.name
    text, product = code.text, code.text if family == "EANUPC" else ""
    if product:
        # Thirteen figures that start with 0 are a UPC-A, under which twelve are printed.
        text = (code.extra or {}).get("UPCE") or (text[-12:] if text[:-12] == "0" else text)
    return Symbol(
        text,
        family,
        _place(code, size),
        sure=family in _MATRIX,
        product=product,
        gs1=code.content_type.name == "GS1",
        binary=code.content_type.name == "Binary",
    )
