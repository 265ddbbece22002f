import textwrap
import threading

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from rig.pages.articles import SENTENCES, articles, screenshots
from rig.pages.errors import errors
from rig.pages.labels import labels, photographed, printed
from rig.pages.layouts import LAYOUTS, SIZE
from rig.pages.windows import windows
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.reading import lines as page_lines
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

LABEL = ["Warfarin 2.5 mg", "Take 1 tablet every 12 hours", "Use by 06/2029"]


def facts_of(models, image):
    return list(look(Scene(models, Picture.from_image(image)), "read"))


def notes_of(facts):
    return [fact.problem for fact in facts if isinstance(fact, Note)]


@pytest.fixture(scope="module")
def layouts():
    return dict(
        zip(LAYOUTS, screenshots([html for html, _ in LAYOUTS.values()], SIZE), strict=True)
    )


@pytest.mark.parametrize("name", LAYOUTS)
def test_pages_are_read_in_natural_order(models, layouts, name):
    facts = facts_of(models, layouts[name])
    found, wanted = text_of(facts).split("\n"), LAYOUTS[name][1]
    assert [line.count("\t") for line in found] == [line.count("\t") for line in wanted]
    assert errors("\n".join(wanted), "\n".join(found), "characters")[0] <= 2
    assert not notes_of(facts)


def test_a_windows_content_comes_before_its_bars(models):
    for sample in windows("tuning", 2):
        facts = [fact for fact in facts_of(models, sample.image) if fact.plain_text()]
        wrong, total = errors(sample.text, text_of(facts), "characters")
        assert wrong < 0.02 * total
        assert [getattr(fact, "role", "content") for fact in facts[-4:]] == [
            "content",
            "toolbar",
            "toolbar",
            "toolbar",
        ]


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "tr"])
def test_accents_and_spaces_are_kept(models, language):
    lines = SENTENCES["tuning"][language]
    found = text_of(facts_of(models, printed(lines, "LiberationSans-Regular.ttf", 18)))
    wrong, total = errors("\n".join(lines), found, "words")
    assert wrong < 0.05 * total


@pytest.mark.slow
def test_full_screens_have_few_errors(models):
    for sample in articles("tuning", "en", 4, 1500):
        wrong, total = errors(sample.text, text_of(facts_of(models, sample.image)), "characters")
        assert wrong < 0.02 * total, sample.name


@pytest.mark.parametrize("degrees", [0, 15, 45, 90, 180, 200, 270])
def test_a_label_is_read_however_it_is_held(models, degrees):
    facts = facts_of(models, photographed(printed(LABEL), degrees, blur=1, seed=degrees))
    assert text_of(facts).split() == " ".join(LABEL).split()


def test_a_number_alone_is_not_turned_over(models):
    assert text_of(facts_of(models, printed(["906"]))) == "906"


@pytest.mark.parametrize("quarters", range(4))
def test_a_words_box_holds_that_word(models, quarters):
    image = printed(["Open the settings", "or press Cancel now"], size=60)
    image = image.rotate(90 * quarters, expand=True)
    words = {word.text: word for fact in facts_of(models, image) for word in fact.words}
    piece = ImageOps.expand(image.crop(words["Cancel"].box), 20, "white")
    assert text_of(facts_of(models, piece.rotate(-90 * quarters, expand=True))) == "Cancel"


def test_a_smudged_dose_is_marked_and_clear_figures_are_not(models):
    image = printed(["Take 368 mg at night and 25 mg at noon"])
    (clear,) = facts_of(models, image)
    assert tell(clear) == clear.text
    left, top, right, bottom = clear.words[1].box
    middle = (left + (right - left) // 3, top, right - (right - left) // 3, bottom)
    image.paste(image.filter(ImageFilter.GaussianBlur(5)).crop(middle), middle)
    smudged, doubt = facts_of(models, image)
    doubted = [word.text for word in smudged.words if word.unsure]
    assert doubted[0].startswith("3")
    assert "25" not in doubted
    assert tell(doubt).startswith(f"I am not sure of {doubted[0]}")
    assert doubt.warnings() == ["doubtful-figure"]


@pytest.mark.parametrize(
    "line",
    [
        "Принимайте по 2 таблетки три раза в день",
        "Η βιβλιοθήκη είναι ανοιχτή κάθε μέρα",
        "المكتبة مفتوحة كل يوم من الصباح 25",
        "המכתב הגיע אתמול בבוקר",
    ],
)
def test_another_script_is_named_and_not_guessed_at(models, line):
    facts = facts_of(models, printed(["This line is in English.", "", line]))
    assert text_of(facts) == "This line is in English."
    assert notes_of(facts) == ["unknown-script"]


def test_handwriting_is_announced_before_it_is_read(models):
    lines = ["Please take 2 tablets before going", "to bed and call me in the morning"]
    assert facts_of(models, printed(lines, "Breip.ttf", 30))[0] == Note("handwriting")
    assert not notes_of(facts_of(models, printed(lines, "LiberationSerif-Italic.ttf", 30)))


def test_reading_needs_no_installed_model(tmp_path):
    facts = facts_of(Models(Store(tmp_path)), printed(["Please call me before going"], "Breip.ttf"))
    assert text_of(facts).startswith("Please call")


def test_a_photographed_page_needs_no_installed_model_either(tmp_path):
    page = photographed(printed([*LABEL, "at night", "with water", "after food"]), 8, 1, 0)
    scene = Scene(Models(Store(tmp_path)), Picture.from_image(page, "camera"))
    assert LABEL[0] in text_of(look(scene, "read"))


def test_a_line_too_blurred_to_read_is_left_out_and_said_to_be(models):
    dropped = []
    for sample in labels("tuning", 8, blur=(3.0, 3.4)):
        facts = facts_of(models, sample.image)
        dropped.append("unclear" in notes_of(facts))
        exact = errors(sample.text, text_of(facts), "digits")[0] == 0
        assert exact or notes_of(facts) or any("not sure" in tell(fact) for fact in facts)
    assert any(dropped)


@pytest.mark.parametrize("name", ["cat.jpg", "coffee.jpg", "rocket.jpg"])
def test_a_photograph_without_text_says_so(models, samples, name):
    assert list(look(Scene(models, load_picture(samples / name)), "read")) == [Note("no-text")]


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (2000, 3), (300, 200)])
def test_noise_of_any_shape_is_no_text(models, size):
    noise = np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)
    assert text_of(facts_of(models, Image.fromarray(noise))) == ""


def test_a_very_tall_page_loses_no_line_between_tiles(models):
    lines = [f"Item {number}" for number in range(100, 260)]
    image = Image.new("RGB", (700, 9000), "white")
    image.paste(printed(lines, size=16), (20, 2500))
    image.paste("grey", (690, 0, 700, 9000))
    image.paste(printed(["The end"], size=16), (20, 8900))
    assert text_of(facts_of(models, image)).split("\n") == [*lines, "The end"]


def test_a_very_long_line_is_read_whole(models):
    line = " ".join(SENTENCES["tuning"]["en"][:6])
    assert errors(line, text_of(facts_of(models, printed([line], size=16))), "characters")[0] <= 2


def test_the_first_sentence_comes_early_and_stopping_ends_the_work(models, monkeypatch):
    lines = textwrap.wrap(" ".join(SENTENCES["tuning"]["en"] * 2), 44)
    done, real = [], page_lines.read_line
    monkeypatch.setattr(page_lines, "read_line", lambda *line: done.append(line) or real(*line))
    monkeypatch.setenv("SEESAY_THREADS", "1")
    facts = look(
        Scene(models, Picture.from_image(printed(lines, "DejaVuSansMono.ttf", 16))), "read"
    )
    first = next(facts)
    facts.close()
    for thread in threading.enumerate():
        if thread.name.startswith("reading"):
            thread.join(60)
    assert isinstance(first, Paragraph)
    assert (first.text, first.continues) == (SENTENCES["tuning"]["en"][0], True)
    assert len(done) < len(lines) / 3
