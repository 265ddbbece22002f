import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import limits
from seesay_engine.pictures.files import decode_pages, decode_picture, load_picture, pictures_in


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def distance(one, other):
    small = [np.asarray(image.convert("RGB").resize((48, 48)), float) for image in (one, other)]
    return np.abs(small[0] - small[1]).mean()


@pytest.fixture(scope="module")
def cat(samples):
    return Image.open(samples / "cat.jpg").convert("RGB")


@pytest.mark.parametrize(
    "kind", ["JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP", "ICO", "AVIF", "PDF"]
)
def test_each_format_is_known_by_its_content(cat, kind, tmp_path):
    path = tmp_path / "mon chat préféré.txt"
    path.write_bytes(saved(cat, kind))
    assert distance(load_picture(path).image, cat) < 6


@pytest.mark.parametrize(("mode", "options"), [("CMYK", {}), ("RGB", {"progressive": True})])
def test_unusual_jpegs(cat, mode, options):
    picture = decode_picture(saved(cat.convert(mode), "JPEG", **options))
    assert max(distance(picture.image, cat), distance(picture.preview, cat)) < 3


def test_sixteen_bit_grey_is_not_clipped_to_white(cat):
    deep = Image.fromarray(np.asarray(cat.convert("L"), np.uint16) * 257)
    assert distance(decode_picture(saved(deep, "PNG")).image, cat.convert("L")) < 1


@pytest.mark.parametrize("ink", ["white", "black"])
def test_artwork_on_a_transparent_ground_stays_visible(ink):
    art = Image.new("RGBA", (100, 100), (*Image.new("RGB", (1, 1), ink).getpixel((0, 0)), 0))
    ImageDraw.Draw(art).ellipse((20, 20, 80, 80), ink)
    grey = decode_picture(saved(art, "PNG")).image.convert("L")
    assert abs(grey.getpixel((50, 50)) - grey.getpixel((2, 2))) > 200


def test_svg_is_drawn_without_the_files_that_it_links_to(samples):
    svg = f"""\ufeff<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm"
    viewBox="0 0 20 10"><rect width="20" height="10" fill="red"/>
    <image href="{samples / "cat.jpg"}" width="20" height="10"/></svg>"""
    image = decode_picture(svg.encode()).image
    assert image.width == 2 * image.height
    assert image.getpixel((image.width // 2, image.height // 2)) == (255, 0, 0)


def test_each_page_of_a_tiff():
    first, second = (Image.new("RGB", (9, 9), colour) for colour in ("red", "blue"))
    pages = decode_pages(saved(first, "TIFF", save_all=True, append_images=[second]))
    assert [page.image.getpixel((0, 0)) for page in pages] == [(255, 0, 0), (0, 0, 255)]


def test_a_tiff_cut_short_anywhere_gives_its_pages_or_says_so():
    page = Image.new("P", (4, 4))
    whole = saved(page, "TIFF", save_all=True, append_images=[page])
    for end in range(8, len(whole), 7):
        try:
            assert list(decode_pages(whole[:end]))
        except SeesayError as error:
            assert "cut short" in str(error)


@pytest.mark.parametrize(
    ("size", "kept"), [((1920, 20_000), (1920, 20_000)), ((7000, 6000), (3500, 3000))]
)
def test_a_huge_picture_is_shrunk_but_not_a_long_screenshot(size, kept):
    assert decode_picture(saved(Image.new("1", size), "PNG")).image.size == kept


def test_all_eight_orientations_come_out_upright(data):
    upright, *others = map(load_picture, sorted((data / "formats/orientation").glob("*.jpg")))
    assert len(others) == 7
    for picture in others:
        assert distance(picture.preview, upright.image) < 4
        assert distance(picture.image, upright.image) < 4


def test_every_public_sample_holds_a_picture(data):
    paths = pictures_in(data / "formats")
    assert len(paths) == 37
    for path in paths:
        varied = np.asarray(load_picture(path).image.convert("L")).std() > 5
        assert varied == (path.name != "multipage.tiff"), path  # whose pages are plain colours


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear Sam,", "not a picture"),
        (b"<html><body>Not found<br></html>", "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'><rect", "damaged"),
        (b"%PDF-1.4 and no more", "damaged"),
        (b"\xff\xd8\xff\xe0", "damaged"),
        (b"RIFF\x10\0\0\0WEBP", "damaged"),
        (b"\0\0\0\x18ftypheic", "damaged"),
        (b"\0\0\0\x18ftypmp42", "not a picture"),
    ],
)
def test_bad_files_name_their_cause(content, cause):
    with pytest.raises(SeesayError, match=cause):
        decode_picture(content)


def test_a_locked_pdf_is_named_as_such():
    secret = b"<" + b"ab" * 32 + b">"
    locked = (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\n"
        b"3 0 obj<</Filter/Standard/V 1/R 2/P -4/O" + secret + b"/U" + secret + b">>endobj\n"
        b"trailer<</Root 1 0 R/Encrypt 3 0 R/ID[<00><00>]>>\n"
    )
    with pytest.raises(SeesayError, match="password"):
        decode_picture(locked)


@pytest.mark.parametrize("side", [17_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    png = bytearray(saved(Image.new("L", (8, 8)), "PNG"))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(SeesayError, match="260 megapixels"):
        decode_picture(bytes(png))


def test_too_many_bytes_are_refused_unread(tmp_path):
    path = tmp_path / "film.jpg"
    with path.open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(SeesayError, match="1000 megabytes"):
        load_picture(path)


@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP", "ICO", "AVIF", "PDF"]), st.data()
)
def test_damage_anywhere_gives_a_picture_or_a_message(cat, kind, draw):
    content = bytearray(saved(cat.resize((40, 30)), kind))
    content[draw.draw(st.integers(0, len(content) - 1))] = draw.draw(st.integers(0, 255))
    content = content[: draw.draw(st.integers(1, 2 * len(content)))]
    try:
        assert decode_picture(bytes(content)).image.mode == "RGB"
    except SeesayError as error:
        assert str(error).endswith(".")
