import io
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from rig.pages.articles import SENTENCES, screenshots
from rig.pages.labels import photographed, printed
from seesay_engine.facts.reading import MainText
from seesay_engine.pictures.files import decode_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.text.main_words import main_words, read_signs
from seesay_engine.scene.scene import Scene

PROSE = SENTENCES["tuning"]["en"]


def seen(models, image, group="", *, photo=False):
    scene = Scene(models, Picture.from_image(image))
    found = read_signs(scene) if photo else main_words(scene.page, group)
    return [paragraph.text for paragraph in found.paragraphs], found.more


def stacked(*parts):
    page = Image.new("RGB", (max(p.width for p in parts), sum(p.height for p in parts)), "white")
    for number, part in enumerate(parts):
        page.paste(part, (0, sum(above.height for above in parts[:number])))
    return page


@pytest.mark.parametrize("name", ["cat.jpg", "coffee.jpg", "astronaut.jpg"])
def test_a_photograph_without_text_is_not_even_decoded_in_full(models, samples, name):
    preview = decode_picture((samples / name).read_bytes()).preview
    picture = Picture(preview, lambda: pytest.fail("the full picture was decoded"))
    assert read_signs(Scene(models, picture)) == MainText((), more=False)


def test_a_photograph_without_text_loads_no_reader(samples):
    script = (
        "import sys, seesay\n"
        "seesay.describe(sys.argv[1])\n"
        "print(sorted({'cv2', 'rapidocr', 'onnxruntime'} & sys.modules.keys()))"
    )
    printed_names = subprocess.check_output([sys.executable, "-c", script, samples / "cat.jpg"])
    assert printed_names.strip() == b"['onnxruntime']"


@pytest.mark.parametrize("degrees", [5, 90, 180])
def test_a_sign_in_a_large_photograph_is_read(models, degrees):
    saved = io.BytesIO()
    photographed(printed(["FIRE EXIT"], size=60), degrees, 1, 0).resize((2400, 2400)).save(
        saved, "JPEG"
    )
    found = read_signs(Scene(models, decode_picture(saved.getvalue())))
    assert [paragraph.text for paragraph in found.paragraphs] == ["FIRE EXIT"]
    assert found.paragraphs[0].box.left < 1200 < found.paragraphs[0].box.right


def test_a_small_sign_in_a_corner_is_read(models, samples):
    photo = Image.open(samples / "cat.jpg").resize((640, 426))
    photo.paste(printed(["Wet paint"], size=14), (520, 370))
    (text,), _ = seen(models, photo, photo=True)
    assert text.lower() == "wet paint"


@pytest.mark.parametrize(
    ("name", "word", "size"),
    [("rocket.jpg", "Open", 230), ("coffee.jpg", "EXIT", 250), ("coffee.jpg", "STOP", 200)],
)
def test_a_word_that_fills_the_frame_is_said_once(models, samples, name, word, size):
    photo = Image.open(samples / name).resize((640, 480))
    font = ImageFont.truetype("DejaVuSans.ttf", size)
    ImageDraw.Draw(photo).text((320, 240), word, "white", font, "mm")
    assert seen(models, photo, photo=True)[0] == [word]


def test_a_wordy_photograph_gives_its_largest_words(models):
    poster = stacked(printed(["Village fair"], size=70), printed(PROSE, size=18))
    texts, more = seen(models, poster, photo=True)
    assert (texts[0], more) == ("Village fair", True)
    assert len(" ".join(texts).split()) <= 35


def test_short_text_is_given_whole(models):
    dialog = printed(["Save your changes?", "", "They will be lost otherwise."])
    assert seen(models, dialog) == (
        ["Save your changes?", "They will be lost otherwise."],
        False,
    )


def test_long_text_is_given_by_its_title_and_its_start(models):
    page = stacked(
        printed(["Page 3"], size=14), printed(["Parish news"], size=36), printed(PROSE, size=16)
    )
    (title, *start), more = seen(models, page)
    assert (title, more) == ("Parish news", True)
    assert start[0].startswith(PROSE[0])
    assert len(" ".join(start).split()) < 55


def test_long_text_with_no_title_is_given_by_its_start(models):
    (text, *_), more = seen(models, printed(PROSE, size=16))
    assert text.startswith(PROSE[0])
    assert more


def test_text_in_a_skipped_photograph_is_left_out(models):
    top, bottom = printed(["My holiday"]), printed(["NO PARKING"])
    page = stacked(top, bottom)
    rest = Scene(models, Picture.from_image(page)).page.outside(Box(0, top.height, *page.size))
    assert [paragraph.text for paragraph in main_words(rest).paragraphs] == ["My holiday"]


def test_a_word_that_fills_a_small_logo_is_read(models):
    logo = printed(["Acme"], size=22)
    assert seen(models, logo.crop(ImageOps.invert(logo).getbbox()))[0] == ["Acme"]


def test_a_script_that_cannot_be_read_still_offers_more(models):
    assert seen(models, printed(["Библиотека открыта каждый день"])) == ([], True)


def test_a_terminal_gives_its_end_and_its_last_error(models):
    rows = [f"compiling module number {count} of the project" for count in range(24)]
    rows[15] = "error: the linker was not found"
    texts, _ = seen(models, printed([*rows, "Build stopped"], size=16), "terminal")
    heard = " ".join(texts)
    assert heard.startswith(rows[15])
    assert heard.endswith("Build stopped")
    assert "number 3 " not in heard


def test_a_chat_gives_its_name_and_its_last_messages_with_their_senders(models):
    def bubble(sender, text):
        return (
            f"<p style='margin:14px 0'><b>{sender}</b><br>{text}"
            "<br><small style='font-size:11px;margin-left:260px'>18:42</small>"
        )

    older = "".join(bubble("Omar", line[:38]) for line in PROSE[:6])
    page = (
        f"<body style='font:17px Liberation Sans'><h2>Book club</h2>{older}"
        f"{bubble('Ann', 'See you at 6:30')}<p style='position:fixed;bottom:0'>Type here"
    )
    [image] = screenshots([page], (420, 720))
    heard = " ".join(seen(models, image, "chat")[0])
    assert heard.startswith("Book club")
    assert heard.endswith("Ann: See you at 6:30")
    assert "18:42" not in heard


@pytest.mark.parametrize("group", ["", "chat", "post", "poster"])
def test_a_sentence_is_never_said_in_part(models, group):
    """Portraits beside the first lines break each paragraph into several passages."""
    sentences = [f"Do not forget: {line}" if at % 3 else line for at, line in enumerate(PROSE[:9])]
    portrait = "<span style='position:absolute;left:8px;margin-top:20px;font-size:26px'>☎</span>"
    body = "".join(f"<p>{portrait}{' '.join(sentences[at : at + 3])}" for at in (0, 3, 6))
    style = "font:20px/22px Liberation Sans;margin:60px 10px 0 70px"
    pages = [f"<body style='{style};width:{width}px'>{body}" for width in (290, 340, 410)]
    for image in screenshots(pages, (520, 900)):
        heard = " ".join(seen(models, image, group)[0]).replace("’", "'")
        assert heard
        for whole in (*sentences, *PROSE[:9]):
            heard = heard.replace(whole, "")
        assert not heard.replace("Do not forget:", "").strip()


def test_a_list_keeps_its_short_items(models):
    items = ["1. Rice", "2. Two large ripe tomatoes", "3. Salt", "4. One pinch of dried thyme"]
    page = stacked(printed(["Supper"], size=40), printed(items, size=18), printed(PROSE, size=18))
    assert " ".join(items) in " ".join(seen(models, page)[0])


def test_a_doubtful_line_is_not_dropped_from_between_others(models):
    image = printed(["Visitors to the garden may", "not feed any of the birds", "or pick flowers."])
    page = Scene(models, Picture.from_image(image)).page
    middle = page.lines[1]
    page._read[middle.strip] = replace(page.line(middle.index), confidence=0.8)
    assert "may not feed" in main_words(page).paragraphs[0].text
