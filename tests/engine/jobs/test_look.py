"""The whole way of a picture, on pages that Chromium draws."""

import base64
import re

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from rig.pages.articles import DARK, LIGHT, SENTENCES, screenshots
from rig.pages.labels import printed
from seesay_engine.facts.description import Description
from seesay_engine.facts.picture import Caption, Flaws, Genre, Overview, Writing
from seesay_engine.jobs.look import look
from seesay_engine.models.encoder.picture_tower import PictureTower
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.photos import positions_of
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

PROSE = SENTENCES["tuning"]["en"]
SIZE = (1100, 700)
LEFT, RIGHT = Box(30, 300, 330, 500), Box(770, 300, 1070, 500)


@pytest.fixture(scope="module")
def pages(samples):
    def photo(name, box):
        data = base64.b64encode((samples / f"{name}.jpg").read_bytes()).decode()
        return (
            f"<img src='data:image/jpeg;base64,{data}' width={box.width} height={box.height} "
            f"style='position:absolute;left:{box.left}px;top:{box.top}px'>"
        )

    def site(style):
        return (
            f"<body style='margin:0 30px;font:16px Liberation Sans;{style}'>"
            "<p style='word-spacing:2em'>Home News Shop Contact<hr><h1>Harbour cafe news</h1>"
            f"<p>{' '.join(PROSE[:6])}{photo('cat', LEFT)}{photo('coffee', RIGHT)}"
        )

    bars = "".join(
        f"<rect x={130 + 180 * n} y={600 - 45 * value} width=110 height={45 * value} fill=#37b />"
        f"<text x={165 + 180 * n} y=630>{2020 + n}</text>"
        f"<text x=60 y={605 - 100 * n}>{20 * n}</text>"
        for n, value in enumerate((3, 5, 4, 8, 10))
    )
    cells = (f"<td>{(row * 37 + cell * 91) % 500}" for row in range(24) for cell in range(9))
    rows = "".join(f"{'<tr>' if n % 9 == 0 else ''}{cell}" for n, cell in enumerate(cells))
    bodies = {
        "light site": site(LIGHT),
        "dark site": site(DARK),
        "letter": "<body style='margin:50px 220px;font:17px/1.5 Liberation Serif'>"
        f"<h1>Notice to tenants</h1><p>{' '.join(PROSE[:5])}<p>{' '.join(PROSE[5:10])}",
        "chart": "<svg width=1080 height=680 style='font:18px DejaVu Sans'>"
        "<text x=400 y=60 font-size=32>Visitors by year</text>"
        f"<path d='M100 100V600H1030' fill=none stroke=black />{bars}</svg>",
        "sheet": "<table border width=100% style='border-collapse:collapse;font:14px/1.7 "
        f"Liberation Sans'>{rows}</table>",
        "terminal": "<body style='background:#000;color:#ccc'><pre style='font-size:16px'>"
        "$ ls\nletters  music  notes.txt\n$ ",
        "slide": "<body style='margin:50px;font:30px Liberation Sans'><h1>Feeding your pet</h1>"
        f"<ul><li>Twice a day<li>Fresh water</ul>{photo('cat', Box(520, 230, 1030, 570))}",
    }
    return dict(zip(bodies, screenshots([*bodies.values()], SIZE), strict=True))


def heard(models, picture):
    return [fact for fact in look(Scene(models, picture), "describe") if not fact.on_request]


def described(models, image):
    found = list(look(Scene(models, Picture.from_image(image)), "describe"))
    facts = [fact for fact in found if not fact.on_request]
    return facts, Description.of(found), " ".join(filter(None, map(tell, facts)))


@pytest.mark.parametrize(
    ("name", "subject"),
    [("cat", "cat"), ("coffee", "c(?:up|offee)|espresso"), ("astronaut", "astronaut|woman|person")],
)
def test_a_photograph_is_encoded_once_and_its_subject_named(
    models, samples, monkeypatch, name, subject
):
    passes, real = [], PictureTower.encode
    monkeypatch.setattr(PictureTower, "encode", lambda *given: passes.append(1) or real(*given))
    overview, caption, *_ = look(Scene(models, load_picture(samples / f"{name}.jpg")), "describe")
    assert (overview.kind, overview.flaws, len(passes)) == ("photo", (), 1)
    assert re.search(subject, caption.text)


@pytest.mark.parametrize(
    ("name", "kinds", "words"),
    [
        ("letter", {"document", "screenshot"}, "Notice to tenants"),
        ("chart", {"chart"}, "Visitors by year"),
        ("sheet", {"document", "screenshot"}, "table"),
        ("terminal", {"screenshot"}, "notes.txt"),
    ],
)
def test_other_kinds_get_their_words_and_no_scene(models, pages, name, kinds, words):
    facts, whole, spoken = described(models, pages[name])
    assert whole.kind in kinds
    assert not any(isinstance(fact, Caption) for fact in facts)
    assert not whole.photos
    assert (whole.caption, whole.hedged, whole.warnings) == (None, False, ())
    assert words.casefold() in spoken.casefold()


def test_a_logo_gets_its_name(models):
    logo = Image.new("RGBA", (420, 160))
    draw = ImageDraw.Draw(logo)
    draw.regular_polygon((80, 80, 60), 6, fill="teal")
    draw.text((160, 80), "Quayside", "teal", ImageFont.truetype("DejaVuSans-Bold.ttf", 46), "lm")
    _, whole, _ = described(models, logo)
    assert (whole.kind, whole.caption, whole.text) == ("logo", None, "Quayside")


@pytest.mark.parametrize("name", ["light site", "dark site"])
def test_photographs_in_a_screen_are_each_described_with_their_place(models, pages, name):
    (genre, _, left, right), whole, spoken = described(models, pages[name])
    assert isinstance(genre, Genre)
    for found, placed in zip((left, right), (LEFT, RIGHT), strict=True):
        edges = [edge * side for edge, side in zip(found.box, SIZE * 2, strict=True)]
        assert edges == pytest.approx(placed, abs=12)
    assert (left.position, right.position) == ("left", "right")
    assert "cat" in left.text
    assert re.search("cup|coffee|espresso", right.text)
    assert re.fullmatch(r".*Harbour cafe news.* Left: .* Right: .*", spoken)
    assert (whole.caption, whole.warnings) == (None, ())


def test_a_slide_gets_both_its_words_and_its_picture(models, pages):
    _, whole, spoken = described(models, pages["slide"])
    assert whole.kind != "photo"
    assert re.search("Feeding your pet.*cat", spoken)


def test_a_meme_gets_both_its_words_and_its_picture(models, samples):
    meme = load_picture(samples / "cat.jpg").image.resize((900, 600))
    font = ImageFont.truetype("DejaVuSans-Bold.ttf", 64)
    for text, height in (("MONDAY AGAIN", 60), ("WAKE ME LATER", 540)):
        ImageDraw.Draw(meme).text(
            (450, height), text, "white", font, "mm", stroke_width=4, stroke_fill="black"
        )
    assert re.search("cat.*MONDAY AGAIN.*WAKE ME LATER", described(models, meme)[2])


def test_a_sign_is_read_after_its_photograph_is_described(models, samples):
    scene = load_picture(samples / "coffee.jpg").image.resize((1200, 800))
    scene.paste(printed(["Table 14"], size=44), (40, 620))
    facts, whole, spoken = described(models, scene)
    assert [type(fact) for fact in facts] == [Caption, Writing]
    assert (whole.kind, whole.text) == ("photo", "Table 14")
    assert spoken.endswith("It says: Table 14.")


def test_the_caption_comes_before_any_reading_starts(models, samples):
    preview = load_picture(samples / "cat.jpg").preview
    preview.paste(printed(["Table 14"]), (10, 10))
    facts = look(
        Scene(models, Picture(preview, lambda: pytest.fail("it was decoded for reading"))),
        "describe",
    )
    assert [type(next(facts)), type(next(facts))] == [Overview, Caption]


def test_a_blurred_photograph_is_said_to_be_and_is_hedged(models, samples):
    image = load_picture(samples / "cat.jpg").image.filter(ImageFilter.GaussianBlur(6))
    _, whole, spoken = described(models, image)
    assert (whole.warnings, whole.hedged) == (("blurred",), True)
    assert spoken.startswith("The picture is blurred.")


@pytest.mark.parametrize(("origin", "advice"), [("screen", "curtain"), ("camera", "cover")])
def test_a_black_frame_gets_advice_and_no_scene(models, origin, advice):
    [flaws] = heard(models, Picture.from_image(Image.new("RGB", SIZE), origin))
    assert advice in tell(flaws)


@pytest.mark.parametrize(
    ("box", "place"),
    [
        (Box(0, 0, 20, 20), "top-left"),
        (Box(0, 0, 90, 90), "middle"),
        (Box(30, 70, 60, 90), "bottom"),
        (Box(89, 89, 90, 90), "bottom-right"),
    ],
)
def test_places(box, place):
    assert positions_of([box], (90, 90)) == [place]


def test_photographs_in_one_corner_are_placed_against_each_other():
    beside = [Box(0, 0, 12, 10), Box(14, 0, 28, 10)]
    assert positions_of(beside, (90, 90)) == ["left", "right"]


@pytest.mark.parametrize("name", ["letter.pdf", "letter.tiff"])
def test_a_file_of_several_pages_offers_the_rest(models, tmp_path, name):
    page = printed(["Dear tenant"]).convert("RGB")
    for others in ([], [page]):
        page.save(tmp_path / name, save_all=True, append_images=others)
        *_, writing = heard(models, load_picture(tmp_path / name))
        assert writing.main.more == bool(others)


def test_a_blank_first_page_still_offers_the_rest(models, tmp_path):
    page = printed(["Dear tenant"])
    Image.new("RGB", page.size, "white").save(
        tmp_path / "scan.pdf", save_all=True, append_images=[page]
    )
    flaws, writing = heard(models, load_picture(tmp_path / "scan.pdf"))
    assert (flaws, writing.more_to_read) == (Flaws(("blank",), "file"), True)
