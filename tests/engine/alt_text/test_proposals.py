import shutil
from contextlib import closing

import pytest
from PIL import Image, ImageDraw, ImageFont

from rig.answers_model import answers_store
from rig.built_packs import install_pack
from seesay_engine.alt_text.appearance.graphics import without_emblem
from seesay_engine.alt_text.appearance.metadata import titles_in
from seesay_engine.alt_text.appearance.photographs import as_phrase, confirmed_start
from seesay_engine.alt_text.audit import audit
from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.document import Image as PageImage
from seesay_engine.alt_text.proposals.context import mentioned
from seesay_engine.alt_text.proposals.people import name_for
from seesay_engine.alt_text.rewrite import sure_fixes
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.models import own as own_model
from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.encoder.picture_tower import PictureTower
from seesay_engine.models.encoder.text_tower import TextTower
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from tests.engine.alt_text.sites import SPACER, button, png

SAMPLES = ("cat", "coffee", "astronaut", "rocket")


@pytest.fixture(scope="module")
def captions(models, samples):
    """Of each sample that `describe` is sure about."""
    pictures = {name: load_picture(samples / f"{name}.jpg") for name in SAMPLES}
    said = {
        name: Description.of(look(Scene(models, one), "caption")) for name, one in pictures.items()
    }
    sure = {name: one.caption for name, one in said.items() if one.caption and not one.hedged}
    assert sure
    return sure


def suggestions(site):
    return [finding.suggestion for finding in site.audit().findings]


def test_every_photograph_gets_a_text_but_only_a_caption_with_no_hedge_is_sure(site, captions):
    for number, name in enumerate(SAMPLES):
        site.photo(f"{number}.jpg", name)
    site.put("a.html", "".join(f'<img src="{number}.jpg">' for number in range(len(SAMPLES))))
    for name, finding in zip(SAMPLES, site.audit().findings, strict=True):
        assert finding.suggestion
        assert finding.certainty != "sure" or name in captions


@pytest.mark.parametrize("target", ["#", "#!", "#0", "javascript:;", "item.html"])
def test_a_link_that_goes_nowhere_or_to_one_stand_in_page_borrows_no_words(site, target):
    site.photo("1.jpg")
    site.photo("2.jpg", "coffee")
    links = "".join(f'<p><a href="{target}"><img src="{at}.jpg"></a></p>' for at in (1, 2))
    site.put("a.html", f'<nav><a href="{target}">Cart</a></nav><main>{links}</main>')
    assert "Cart" not in suggestions(site)


def test_a_files_name_is_never_the_text_and_no_proposal_has_a_reason(site):
    site.photo("my-green-pet.jpg")
    site.put(
        "a.html", '<img src="my-green-pet.jpg" alt="my-green-pet.jpg"><img src="old-quay.jpg">'
    )
    named, lost = site.audit().findings
    assert "pet" not in " ".join([named.suggestion, *named.alternatives])
    assert (lost.suggestion, lost.reason) == (None, "no-picture")


def test_a_product_is_its_name_colour_and_kind_in_each_card_of_its_own(site):
    shirt = Image.new("RGB", (400, 400), "white")
    outline = "150,60 60,110 85,175 125,160 125,350 275,350 275,160 315,175 340,110 250,60 200,90"
    ImageDraw.Draw(shirt).polygon(
        [tuple(map(int, x.split(","))) for x in outline.split()], "#c01818"
    )
    site.put("1.png", png(shirt))
    card = '<div><img src="1.png"><div><h3>{}</h3><p>£12.00</p></div></div>'
    site.put("a.html", card.format("Harbour") + card.format("Quay T-shirt"))
    first, second = site.audit().findings
    assert (first.suggestion, second.suggestion) == ("Harbour: red t-shirt", "Quay T-shirt, in red")
    assert first.group != second.group


@pytest.mark.parametrize(
    ("file", "around", "printed", "name"),
    [
        ("1.jpg", {"caption": "Ann de Vries, our cook"}, [], "Ann de Vries"),
        ("1.jpg", {"card": "Ann Lee"}, [], "Ann Lee"),
        ("1.jpg", {}, ["ANN LEE"], "Ann Lee"),
        ("bo.jpg", {"before": "Cooks Ann Lee and Bo Berg met."}, [], "Bo Berg"),
        ("ann.jpg", {"before": "Cooks Ann Lee and Bo Berg met."}, [], "Ann Lee"),
        ("1.jpg", {"before": "Cooks Ann Lee and Bo Berg met."}, [], ""),
        ("ann-lee.jpg", {"card": "Meet Our Team"}, [], ""),
    ],
)
def test_a_name_comes_from_the_page_and_never_from_a_face_or_a_file(file, around, printed, name):
    assert name_for(PageImage(1, file, (file,), "", None, "shown", None, **around), printed) == name


def test_a_name_is_given_to_a_portrait_but_not_to_a_cat(site):
    site.photo("1.jpg", "astronaut")
    site.photo("2.jpg")
    site.put("a.html", "".join(f'<div><img src="{n}.jpg"><h3>Ann Lee</h3></div>' for n in (1, 2)))
    assert ["Ann Lee" in text for text in suggestions(site)] == [True, False]


def test_a_diagram_gives_its_labels_and_may_have_a_long_text(site):
    draw = ImageDraw.Draw(image := Image.new("RGB", (900, 300), "white"))
    for left, text in ((30, "Order\nreceived"), (340, "Payment\nchecked"), (650, "Parcel\nsent")):
        draw.rectangle((left, 90, left + 220, 210), outline="black", width=3)
        draw.text(
            (left + 110, 150), text, "black", ImageFont.load_default(28), "mm", align="center"
        )
        draw.line((left + 220, 150, min(left + 310, 870), 150), "black", 3)
    site.put("a.png", png(image))
    site.photo("b.jpg")
    long = "A cat that looks on as an order is received, then is paid for, and then is sent. " * 3
    site.put(
        "a.html", f'<img src="a.png"><img src="a.png" alt="{long}"><img src="b.jpg" alt="{long}!">'
    )
    diagram, photo = site.audit().findings
    assert all(text in diagram.suggestion for text in ("Order received", "Parcel sent"))
    assert (photo.src, photo.rule) == ("b.jpg", "too-long")


def test_a_text_that_is_nearly_right_keeps_its_authors_words(site):
    site.photo("a.jpg")
    site.put("a.html", '<img src="a.jpg" alt="A close up of a dog with green eyes">')
    [finding] = site.audit().findings
    assert (finding.suggestion, finding.basis) == ("A close up of a cat with green eyes", "editor")


@pytest.mark.parametrize(
    ("page", "proposal"),
    [
        ('<img src="1.jpg" alt="tuscan-style-pork-roast">', "Tuscan style pork roast"),
        (
            '<div><a href="x"><img src="1.jpg"></a><p>May<h2><a href="x">Our cats</a></h2></div>',
            "Our cats",
        ),
        ('<img src="titled.jpg">', "Chelsea the cat, aged four"),
        ('<a href="adopt.html"><img src="1.jpg"></a>', "Adopt a pet"),
        ('<a href="https://a.example/x"><img src="1.jpg"></a>', None),
        ('<button><img src="1.jpg"></button>', None),
        ('<img src="gone.jpg" alt="image" title="The quay">', "The quay"),
        ('<img src="gone.jpg" alt="image" title="Click to enlarge">', None),
        ('<img src="gone.jpg" alt="logo_slack_2x.png">', "Slack logo"),
        ('<img src="gone.jpg" alt="profile_image">', None),
        ('<a href="/x"><img src="1.jpg"> Cats</a>', ""),
    ],
)
def test_the_context_outranks_a_guess_and_a_link_never_gets_a_caption(site, page, proposal):
    xmp = (
        b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description><dc:title><rdf:Alt><rdf:li>'
        b"Chelsea the cat, aged four</rdf:li></rdf:Alt></dc:title></rdf:Description></rdf:RDF>"
        b"</x:xmpmeta>"
    )
    Image.open(site.photo("1.jpg")).save(site.path / "titled.jpg", xmp=xmp)
    site.put("adopt.html", "<title>Adopt a pet | Shelter</title>")
    site.put("a.html", page)
    assert suggestions(site) == [proposal]


@pytest.mark.parametrize(
    ("title", "kept"),
    [("109168073", False), ("DSC_0412", False), ("OLYMPUS DIGITAL CAMERA", False), ("Kea", True)],
)
def test_a_title_that_no_person_wrote_is_not_proposed(title, kept):
    packet = f"<rdf:RDF><dc:title>{title}</dc:title></rdf:RDF>"
    assert titles_in(packet.encode()) == [title] * kept


def test_a_chart_gets_its_type_and_title(site, data):
    site.put("a.png", (data / "real" / "chart_tables" / "95543699002475.jpg").read_bytes())
    site.put("a.html", '<img src="a.png">')
    [finding] = site.audit().findings
    assert finding.suggestion.startswith("Bar chart: Mean body mass index (BMI) in men, 1986. High")
    assert finding.long_description.count(": ") > 2


def test_what_the_caption_says_is_not_proposed_again(site):
    site.put("b.png", button("Buy tickets"))
    site.put("a.html", '<figure><img src="b.png"><figcaption>Buy tickets here</figure>')
    assert suggestions(site) == [None]


def test_a_phrase_that_the_photograph_does_not_bear_out_is_cut(models, samples):
    scene = Scene(models, load_picture(samples / "cat.jpg"))

    def fit(text):
        return float(scene.encoding.vector @ encode_texts(models, [text])[0])

    assert confirmed_start("a tabby cat sitting on a laptop next to a camera", fit) == "a tabby cat"


@pytest.mark.slow
def test_the_second_look_sees_a_picture_once_however_many_pages_use_it(site, monkeypatch):
    from seesay_engine.models.answers.graphs import Graphs

    calls, real = [], Graphs.look
    monkeypatch.setattr(Graphs, "look", lambda *given: calls.append(1) or real(*given))
    site.models = Models(answers_store())
    for name in "ab":
        site.photo(f"{name}.jpg")
        site.put(f"{name}.html", f'<h1>{name}</h1><img src="{name}.jpg">')
    assert all("cat" in text for text in suggestions(site) + suggestions(site))
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("sentence", "phrase"),
    [
        ("A red boat is displayed on a stand.", "A red boat on a stand"),
        (
            "Two people are sitting at a long table, looking at a map.",
            "Two people sitting at a long table",
        ),
        ("A man is in the middle of this picture.", ""),
    ],
)
def test_a_sentence_becomes_the_phrase_that_alt_text_is(sentence, phrase):
    assert as_phrase(sentence) == phrase


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (["C CLICK"], "CLICK"),
        (["O", "Harbour"], "Harbour"),
        (["Q Search"], ""),
        (["A day at sea"], "A day at sea"),
        (["5 ways to fish"], "5 ways to fish"),
    ],
)
def test_a_logos_emblem_is_not_written_as_a_letter(read, text):
    assert without_emblem(read) == text


def test_a_button_gets_its_own_words_in_any_language_of_page(site):
    site.put("b.png", button("Buy tickets"))
    site.put("a.html", '<html lang="fi"><input type="image" src="b.png">')
    assert suggestions(site) == ["Buy tickets"]


def test_a_spacer_is_decorative_unless_a_link_depends_on_it_or_it_may_be_a_swatch(site):
    site.put("gap.png", SPACER)
    site.put("red.png", png(Image.new("RGB", (60, 60), "red")))
    site.put("a.html", '<img src="gap.png"><a href="/"><img src="gap.png"></a><img src="red.png">')
    site.put("b.md", "![](gap.png)")
    assert suggestions(site) == ["", "Home", None]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.html", '<html lang="de-AT"><img src="x.jpg">'),
        ("a.md", "Willkommen auf unserer Seite mit vielen schönen Bildern.\n\n![](x.jpg)"),
        ("a.de.md", "![](x.jpg)"),
    ],
)
def test_english_is_not_written_on_a_page_in_another_language(site, captions, name, page):
    site.photo("x.jpg", next(iter(captions)))
    site.put("english.html", '<img src="x.jpg">')
    site.put(name, page)
    site.models = Models()
    foreign, english = suggestions(site)
    assert (foreign, bool(english)) == (None, True)


def test_the_caption_is_translated_where_there_is_a_pack(site, captions, home):
    install_pack(home, "en", "de")
    site.photo("x.jpg", next(iter(captions)))
    site.put("a.html", '<html lang="de"><img src="x.jpg">')
    site.models = Models()
    assert suggestions(site)[0].startswith("Ein")


def test_a_picture_is_encoded_once_and_a_second_run_uses_no_model(site, monkeypatch):
    calls = []
    for tower in (PictureTower, TextTower):
        real = tower.encode
        counted = lambda self, given, real=real: calls.append(type(self)) or real(self, given)  # noqa: E731
        monkeypatch.setattr(tower, "encode", counted)
    site.photo("cat.jpg")
    site.photo("copy.jpg")
    for number in range(20):
        source = "cat.jpg" if number % 2 else "copy.jpg"
        site.put(f"{number}.html", f'<img src="{source}"><img src="{source}" alt="A red bus">')
    first = site.audit().findings
    assert (len(first), calls.count(PictureTower)) == (40, 1)
    calls.clear()
    assert (site.audit().findings, calls) == (first, [])
    site.photo("cat.jpg", "coffee")
    site.audit()
    assert calls.count(PictureTower) == 1


def test_answers_are_forgotten_when_the_user_installs_a_captioner():
    store = Store()
    with closing(Cache(store)) as cache:
        assert [cache.get(lambda: "old", "caption"), cache.get(str, "caption")] == ["old", "old"]
    with store.installing(own_model.NAME, "mine") as draft:
        shutil.copytree(SHIPPED / "captioner", draft / "captioner")
    with closing(Cache(store)) as cache:
        assert cache.get(lambda: "new", "caption") == "new"


def test_a_damaged_cache_changes_nothing(site, home):
    (home / "cache").mkdir()
    (home / "cache" / "alt-text-2.sqlite").write_text("damaged" * 100)
    site.put("gap.png", SPACER)
    site.put("a.html", '<img src="gap.png">')
    assert suggestions(site) == [""]


def test_the_repaired_demo_site_has_no_error_and_nothing_to_rewrite(models, data, tmp_path):
    demo = shutil.copytree(data / "alt-text" / "demo", tmp_path / "demo")
    result = audit(models, [demo / "after"], static=[demo / "img"])
    assert result.images > 20
    assert (result.errors, sure_fixes(result.findings)) == (0, {})
    assert result.skipped == {
        "not-found": 1
    }  # news.html names ../img/chart1.png, which is not there
    assert "mismatch" not in {finding.rule for finding in result.findings}


def test_an_icon_beside_a_buttons_word_is_never_written_as_a_letter(site, data):
    pictures = data / "alt-text" / "demo" / "before" / "img"
    names = ("nav_home", "nav_facts", "morearrow")
    site.put("a.html", "".join(f'<img src="/{name}.gif">' for name in names))
    home, tickets, more = (one.suggestion for one in site.audit(static=[pictures]).findings)
    assert (home, tickets) == ("HOME", "TICKETS")
    assert more in (None, "MORE")


def test_a_sentence_about_another_picture_is_not_patched_with_one_noun(site):
    site.photo("a.jpg", "coffee")
    site.put("a.html", '<img src="a.jpg" alt="A red double-decker bus in London">')
    (finding,) = site.audit().findings
    assert finding.rule == "mismatch"
    assert "London" not in (finding.suggestion or "")


def test_of_a_screens_words_those_that_the_page_speaks_of_are_chosen():
    image = PageImage(
        1, "", (), "", None, "shown", None, before="Now press Save as draft, or file."
    )
    assert mentioned(["File", "Print preview", "Save as draft"], image) == ["Save as draft"]
