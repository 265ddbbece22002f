"""Text that is easy to read wrongly, and with no doubt."""

import re
import textwrap

import pytest
from PIL import Image, ImageDraw, ImageFont

from rig.pages.articles import SENTENCES
from rig.pages.figures import figure_lines
from rig.pages.labels import printed
from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.reading import Doubt, Paragraph, Word
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import scenes_in
from seesay_engine.models.ocr.line_reader import Letter, Reading
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.reading.doubts import Doubts
from seesay_engine.reading.recognition.icons import is_wide_writing
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

HEARD = {
    "superscript.pdf": r"10 to the power 5 per.*\$4\.99.*250 \(raised 1\)",
    "superscript.png": r"\$4\.99.*10 to the power 5",
    "fraction.pdf": "Take 1 and ½ tablets",
    "form_ticks.pdf": "☐ Penicillin ☑ Latex ☐ Peanuts.*○ Yes, ◉ No",
    "form_no_appearance.pdf": r"Amount claimed, 318\.50",
    "annotations.pdf": "Moved to 16 June at 11:00 Note: Come fasting",
    "text_and_scan.pdf": "records office.*Stop taking warfarin on 12 March",
    "small_scan.pdf": r"below\. Amount due 742\.10 by 30 April",
    "struck.pdf": r"\(struck out: 40 mg\) 20 mg",
    "struck.png": r"\(struck out: \$89\.00\) \$59\.00",
    "hidden_text.pdf": r"^Invoice 7 Total to pay: 180\.00$",
    "bad_ocr_layer.pdf": r"^Take 1\.5 mg each night(?!.*rng)",
    "hebrew.pdf": "^המחיר הוא 120 שקלים$",
    "lone_cells.png": "Cy, 50, minus 7, 0",
    "minus.png": r"Item 14, 5, minus 3, 9\.4",
}


def facts_of(models, image):
    return list(Scene(models, Picture.from_image(image)).page.paragraphs())


@pytest.mark.parametrize("name", HEARD)
def test_the_misread_files(models, data, name):
    ((_, scene),) = scenes_in(models, (data / "misread" / name).read_bytes())
    assert re.search(HEARD[name], " ".join(map(tell, scene.page.paragraphs())))


def test_figures_on_a_screen_are_right_or_doubted(models):
    right = 0
    for sample in figure_lines("tuning", (18,)):
        facts = facts_of(models, sample.image)
        right += text_of(facts) == sample.text
        assert text_of(facts) == sample.text or isinstance(facts[-1], Doubt), sample.name
    assert right >= 18


@pytest.mark.parametrize("line", ["Give ¼ tablet", "Take 1½ tablets", "Add 2¾ cups"])
def test_one_fraction_is_not_taken_for_another(models, line):
    (large,) = facts_of(models, printed([line]))
    assert large.text == line
    small = facts_of(models, printed([line], "LiberationMono-Regular.ttf", 14))
    assert text_of(small) == line or isinstance(small[-1], Doubt)


@pytest.mark.parametrize(("size", "shade"), [(11, "#999"), (9, "#555")])
def test_small_print_under_a_large_headline_is_read_whole(models, size, shade):
    terms = "Renews at 49.99 a month unless you cancel within 14 days"
    screen = Image.new("RGB", (1920, 1080), "white")
    screen.paste(printed(["Your first month is free", "Join us today"], size=90), (200, 200))
    font = ImageFont.truetype("LiberationSans-Regular.ttf", size)
    ImageDraw.Draw(screen).text((700, 1000), terms, shade, font)
    assert text_of(facts_of(models, screen)).endswith(f"today\n{terms}")


def test_text_with_no_full_stops_starts_to_come_at_once(models):
    words = " ".join(SENTENCES["tuning"]["en"] * 2).replace(".", "").lower()
    image = printed(textwrap.wrap(words, 44)[:30], "DejaVuSansMono.ttf", 16)
    first = next(Scene(models, Picture.from_image(image)).page.paragraphs())
    assert isinstance(first, Paragraph)
    assert first.continues
    assert words.startswith(first.text[:20])
    assert len(first.text) < 5 * 44


@pytest.mark.parametrize(
    "name", ["screens/bluepie.ad_silence-1", "screens/tw.qtlin.mac.airunlocker-1", "receipts/207"]
)
def test_icons_and_marks_are_no_other_script(models, data, name):
    facts = list(Scene(models, load_picture(data / "real" / f"{name}.jpg")).page.paragraphs())
    assert not re.search("[\u2e80-\u9fff]", text_of(facts))
    assert not any("unknown-script" in fact.warnings() for fact in facts)


@pytest.mark.parametrize(
    ("text", "chance", "wanted"),
    [("出口", 1, True), ("图书馆每天开放", 0.95, True), ("一口", 1, False), ("一國", 0.6, False)],
)
def test_chinese_is_told_from_shapes(text, chance, wanted):
    letters = (Letter(x, chance, (n + 0.5) / len(text), False) for n, x in enumerate(text))
    assert is_wide_writing(Reading((tuple(letters),), 0.8 * len(text), 0)) == wanted


def test_at_most_three_doubts_are_named_and_only_those_that_matter():
    texts = "Ref 88213 paid 4.50 5.60 6.70 7.80 8.90".split()
    words = [Word(text, Box(0, 0, 1, 1), unsure=text[0].isdecimal()) for text in texts]
    doubts = Doubts()
    assert list(doubts.about(words)) == [Doubt(("4.50", "5.60", "6.70"), more=True)]
    assert not list(doubts.about(words))


def sheet_of(font, size, texts):
    """Each text is drawn with its right end at a place, given in type sizes."""
    image, face = Image.new("RGB", (26 * size, 12 * size), "white"), ImageFont.truetype(font, size)
    for x, y, text in texts:
        ImageDraw.Draw(image).text((x * size, y * size), text, "black", face, anchor="ra")
    return Picture.from_image(image)


@pytest.mark.parametrize("font", ["DejaVuSans.ttf", "LiberationMono-Regular.ttf"])
@pytest.mark.parametrize("size", [20, 34])
@pytest.mark.parametrize("gap", [-1.6, -0.9, 0.9, 1.6])
def test_a_minus_that_stands_apart_is_read_once_with_its_amount(models, font, size, gap):
    width = ImageFont.truetype(font, size).getlength("13.50") / size
    dash = 18 + gap + 0.5 if gap > 0 else 18 - width + gap
    texts = [(9, 2, "Your account"), (6, 5, "Balance"), (18, 5, "13.50"), (dash, 5, "-")]
    text = text_of(Scene(models, sheet_of(font, size, texts)).page.blocks())
    assert [amount.value for amount in amounts_in(text)] == [-13.5]
    assert len(re.findall(r"[-–]|\b1\b", text)) == 1


def test_a_dash_in_a_cell_of_its_own_is_no_minus(models):
    rows = [("Item", "Due", "Paid"), ("Rent", "80.00", "45.00"), ("Water", "-", "12.50")]
    rows += [("Heat", "31.00", "19.25"), ("Light", "22.10", "17.00")]
    texts = [
        (x, 1 + 1.8 * y, text)
        for y, row in enumerate(rows)
        for x, text in zip((5, 13, 17.6), row, strict=True)
    ]
    [table] = Scene(models, sheet_of("DejaVuSans.ttf", 24, texts)).page.tables
    assert table.rows[2] == ("Water", "–", "12.50")


def test_a_command_loses_no_word_to_the_finder_of_icons(models, data):
    [path] = (data / "daily").glob("technical-4.*")
    assert "git log --oneline -n 6" in text_of(look(Scene(models, load_picture(path)), "read"))
