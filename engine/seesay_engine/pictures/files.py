"""Opens picture files by their content, whatever their names say."""

import io
import math
import os
import re
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.pictures import wording as words
from seesay_engine.pictures.colour import to_srgb
from seesay_engine.pictures.embedded.listing import is_document, pictures_inside
from seesay_engine.pictures.limits import (
    MAX_BYTES,
    MAX_PAGES,
    MAX_PIXELS,
    WORKING_PIXELS,
    WORKING_SIDE,
)
from seesay_engine.pictures.picture import PREVIEW_SIDE, Origin, Picture

SUFFIXES = frozenset(
    ".avif .bmp .gif .heic .heif .ico .jfif .jpe .jpeg .jpg "
    ".mpo .pdf .png .svg .tif .tiff .webp".split()
)
_ENDINGS = tuple(SUFFIXES)
DOCUMENT_SUFFIXES = frozenset(
    ".docm .docx .dotx .eml .epub .ipynb .odg .odp .ods .odt .potx .ppsx .pptm .pptx .xlsm "
    ".xlsx".split()
)
# Naming them keeps Pillow from handing a file to Ghostscript, or guessing at an obscure format.
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "ICO", "AVIF")
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(?:avi[fs]|hei[cx]|mif1)", re.S
)

# Pillow's own limit is below what phones make; ours is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def load_picture(path: Path) -> Picture:
    """Open a picture, or the first page or frame of a file that holds several."""
    return decode_picture(read_bytes(path))


def pictures_in(folder: Path) -> list[Path]:
    """The picture files in a folder and its subfolders, by name, leaving out hidden ones."""
    found = (Path(entry.path) for entry in picture_entries(folder))
    return sorted(found, key=lambda path: str(path).casefold())


def picture_entries(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """The same in any order, and quick enough for a whole library of photographs."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from picture_entries(entry.path)
            elif entry.name.lower().endswith(_ENDINGS) and not entry.is_dir():
                yield entry


def day_taken(data: bytes) -> date | None:
    """The day that the camera recorded, if it did."""
    with suppress(SeesayError), _opened(data) as image:
        taken = image.getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        return date.fromisoformat(str(taken)[:10].replace(":", "-"))
    return None


def pictures_of_document(path: Path) -> list[Callable[[], Picture]]:
    """A way to open each picture of an Office file, book, notebook or mail; none for others."""
    try:
        if not path.is_file():
            return []  # a pipe can be read only once
        with path.open("rb") as file:
            inside = pictures_inside(read_bytes(path)) if is_document(file.read(20_000)) else []
    except (OSError, SeesayError):
        return []  # `load_picture` will say why
    return [partial(_decode_inside, read) for read in inside]


def _decode_inside(read: Callable[[], bytes]) -> Picture:
    if is_document(data := read()):
        raise SeesayError(words.not_a_picture())
    return decode_picture(data)


def _readable_inside(data: bytes) -> Iterator[Picture]:
    """One picture that cannot be opened must not hide those after it."""
    failure = None
    for read in pictures_inside(data):
        try:
            yield _decode_inside(read)
        except SeesayError as error:
            failure = error
    if failure:
        raise failure


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SeesayError(words.too_many_bytes(MAX_BYTES))
        with path.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            data = file.read() if path.is_file() else file.read(MAX_BYTES)
    except OSError as error:
        raise SeesayError(unreadable(error)) from error
    return data


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not _SIGNATURE.match(data) and not data.startswith(b"PK")


def decode_picture(data: bytes, origin: Origin = "file") -> Picture:
    if not data:
        raise SeesayError(words.empty())
    if is_pdf(data):
        from seesay_engine.pictures import pdf

        with pdf.open_pdf(data) as document:
            first: Picture = pdf.render_page(document, 0)
            first.more_pages = len(document) > 1
        return first
    if is_document(data):
        first = next(_readable_inside(data))
        first.more_pages = len(pictures_inside(data)) > 1
        return first
    if data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        from seesay_engine.pictures.svg import render_svg

        return Picture.from_image(render_svg(data), origin)
    with _opened(data) as image:
        if image.format not in ("JPEG", "MPO"):
            first = Picture.from_image(_upright(image), origin)
            first.more_pages = image.format == "TIFF" and getattr(image, "is_animated", False)
            return first
        image.draft(None, (PREVIEW_SIDE, PREVIEW_SIDE))
        preview, _ = to_srgb(_upright(image))
    return Picture(preview, lambda: _full_jpeg(data), origin)


def decode_pages(data: bytes) -> Iterator[Picture]:
    """Each page of a scanned TIFF, or picture of a document; any other picture is one page."""
    if is_document(data):
        yield from _readable_inside(data)
        return
    if data[:2] not in (b"II", b"MM"):
        yield decode_picture(data)
        return
    with _opened(data) as image:
        pages = getattr(image, "n_frames", 1)
    if pages > MAX_PAGES:
        raise SeesayError(words.too_many_pages(pages, MAX_PAGES))
    for page in range(pages):
        with _opened(data) as image:
            image.seek(page)
            picture = Picture.from_image(_upright(image).copy())
        yield picture


def _full_jpeg(data: bytes) -> Image.Image:
    with _opened(data) as image:
        scale = 2 ** math.ceil(math.log2(_excess(image)))
        image.draft(None, (image.width // scale, image.height // scale))
        return to_srgb(_upright(image))[0]


def _excess(image: Image.Image) -> int:
    factor = math.ceil(math.sqrt(image.width * image.height / WORKING_PIXELS))
    return max(1, min(factor, min(image.size) // WORKING_SIDE))


def _upright(image: Image.Image) -> Image.Image:
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    if (factor := _excess(image)) > 1:
        # Pillow averages only pixels that hold their own colour in eight bits.
        if image.mode in ("1", "P") or image.mode.startswith("I"):
            image = image.convert("L") if image.mode == "1" else to_srgb(image)[0]
        image = image.reduce(factor)
    return image


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Open with Pillow, and turn each way that decoding fails into its message."""
    formats: tuple[str, ...] = _FORMATS
    if data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ("AVIF", "HEIF")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise SeesayError(words.too_many_pixels(MAX_PIXELS)) from error
    except UnidentifiedImageError as error:
        known = _SIGNATURE.match(data)
        raise SeesayError(words.damaged() if known else words.not_a_picture()) from error
    except MemoryError as error:
        raise SeesayError(words.out_of_memory()) from error
    except (
        OSError,
        ValueError,
        SyntaxError,
        EOFError,
        RuntimeError,
        TypeError,
        LookupError,
        ArithmeticError,
        struct.error,
    ) as error:
        raise SeesayError(words.damaged()) from error
