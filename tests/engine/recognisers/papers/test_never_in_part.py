"""A dose, a sum or a date is never heard without the print that changes its meaning."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from seesay_engine.facts import paper
from seesay_engine.facts.amounts import amounts_in
from seesay_engine.jobs.look import look
from seesay_engine.pictures.picture import Picture
from seesay_engine.reading.doses import mentions_a_dose
from seesay_engine.recognisers.hand.pack_print import label_of
from seesay_engine.recognisers.text.main_words import main_words
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

PHARMACY = "Elm Pharmacy|Prednisone 10 mg tablets|"
INVOICE = "Orbit Ltd|Invoice|Design       500.00|Total        500.00|"
FILLER = [(18, "Our shop has served the town for many years and is open to all.")] * 6


def drawn(models, lines):
    """Each line is its size and its text, in which a tab leads to the next column."""
    image = Image.new("RGB", (720, 80 + sum(round(1.6 * size) for size, _ in lines)), "white")
    top = 40
    for size, line in lines:
        for column, text in enumerate(line.split("\t")):
            place, font = (40 + 220 * column, top), ImageFont.load_default(size)
            ImageDraw.Draw(image).text(place, text, "black", font)
        top += round(1.6 * size)
    return Scene(models, Picture.from_image(image, "file"))


@pytest.mark.parametrize(
    ("page", "heard"),
    [
        (PHARMACY + "Days 1-3    4 tablets daily|Days 4-6    1 tablet daily|then stop",
         "Days 1-3, 4 tablets daily. Days 4-6, 1 tablet daily. then stop"),
        (PHARMACY + "Under 1     Do not give|1-3 years   5 ml|4-6 years   7.5 ml",
         "Under 1, Do not give. 1-3 years, 5 ml. 4-6 years, 7.5 ml"),
        ("Elm Pharmacy|DRUG ALLERGY|Ask pharmacist first|Take 1 tablet daily|Dr says halve",
         "DRUG ALLERGY, Ask pharmacist first, Take 1 tablet daily, Dr says halve"),
        (PHARMACY + "Take daily.|1 - 0 - 1 - 0", "1 - 0 - 1 - 0"),
        ("Do not|GIVE 10 ML|to a child", "Do not GIVE 10 ML to a child"),
        ("Elm Pharmacy|Receipt|ON MONDAYS|TAKE 4 TABLETS|Amount due  $10.00",
         "ON MONDAYS TAKE 4 TABLETS"),
        ("Dear Mr Cole,|Re: Warfarin 5 mg, take two daily|Stop this today.|Yours sincerely,",
         "take two daily, Stop this today."),
    ],
)  # fmt: skip
def test_directions_are_whole(understand, page, heard):
    assert heard in tell(understand(page).about("directions"))


@pytest.mark.parametrize(
    "text", ["3 tabs open", "Take the tablet to school", "Take 200 ml of milk"]
)
def test_everyday_words_are_no_dose(text):
    assert not mentions_a_dose(text)


def test_the_main_words_hold_a_dose_only_with_its_small_print(models):
    scene = drawn(models, [(60, "TAKE 2 TABLETS"), *FILLER, (18, "Sundays only.")])
    said = [each.text for each in main_words(scene.page, "poster").paragraphs]
    assert "2 TABLETS" in said[0]
    assert said[-1].endswith("Sundays only.")


def test_a_total_beside_an_unread_mark_is_never_plainly_a_debt(models):
    lines = [(30, "Pine Telecom"), (30, "Invoice"), (30, "Amount due\t\t-   $12.00")]
    found = look(drawn(models, lines), "describe")
    total = next(x for fact in found for x in fact.details() if x.type == "total")
    assert total.hedged or total.value == "-12.00"


@pytest.mark.parametrize(
    "text", ["<12.00>", "(-) $12.00", "12.00 (-)", "—$12.00", "12,00 € -", "▲12.00"]
)
def test_a_sign_is_read_in_any_place(text):
    assert [each.value for each in amounts_in(text)] == [-12]


@pytest.mark.parametrize(
    ("page", "heard"),
    [
        (INVOICE + "Insurer    (300.00)|Your share   200.00", "Your share 200.00"),
        (INVOICE + "Settled      500.00|Outstanding  NIL", "Outstanding NIL"),
        (INVOICE + "of which 80.00 is in dispute", "500.00"),
        (INVOICE + "of which 80.00 is in dispute", "of which 80.00 is in dispute"),
        (INVOICE + "We are open on all weekdays from nine until five in the afternoon.|" * 2
         + "You can find out more about all that we do on our website.|"
         + "Your appeal was upheld, so the sum above has been withdrawn.", "withdrawn"),
        ("Kent Ltd|Invoice|Total*   50.00|||||* Held For You", "Held For You"),
        ("Kauppa Oy|HYVITYSLASKU|Tuote     50,00|Total     50,00", "HYVITYSLASKU"),
        ("Dear Mr Cole,|The fine was £640.00.|The court set it aside.|Regards,", "set it aside"),
        ("Bill|Previous   Paid      Balance|£90.00     £120.00   £30.00 CR", "£30.00 CR"),
    ],
)  # fmt: skip
def test_what_follows_a_total_is_heard(understand, page, heard):
    assert heard in tell(understand(page, "invoice"))


def test_a_part_payment_on_a_receipt_is_heard(understand):
    page = "Ship Inn|Dinner  80.00|TOTAL  80.00|Cash  50.00|STILL OPEN  30.00"
    assert "STILL OPEN 30.00" in tell(understand(page, "receipt"))


def test_sums_that_come_to_a_credit_confirm_no_debt(understand):
    assert understand("Bill|Plan  40.00|Goodwill  -52.00|Amount due  12.00").total.hedged


@pytest.mark.parametrize(
    ("print_", "heard"),
    [
        ("Best before: see lid|Bottled 14 March 2025", "Bottled: 14 March 2025."),
        ("DO NOT|USE BEFORE|14 MAR 2025", "DO NOT USE BEFORE: 14 March 2025."),
        ("Best before 24 months from 14 March 2025", "Best before 24 months from: 14 March 2025."),
        ("Use by 14 March 2031 if kept frozen", "Use by: 14 March 2031 if kept frozen."),
        ("PROD/EXP|14.03.2025/14.03.2031", "EXP: 14 March 2031."),
    ],
)
def test_a_date_takes_no_label_but_its_own(printed, print_, heard):
    assert tell(label_of(printed(print_), medicine=False)) == heard


def test_a_kind_of_claim_under_its_bar_keeps_its_label_and_has_one_short_hedge(
    understand, monkeypatch
):
    monkeypatch.setattr(paper, "is_plain", lambda claim: False)
    facts = understand("Corner Shop|Tea  3.20|Total  £3.20", "receipt")
    assert facts.total.hedged
    assert tell(facts.about("total")) == "Total: £3.20, I think."
