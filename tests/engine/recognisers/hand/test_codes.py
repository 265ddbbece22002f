import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from rig.desktop.scenes import page
from rig.held import code, on_table
from rig.pages.labels import printed
from seesay_engine.jobs.questions.from_facts import known_facts
from seesay_engine.jobs.questions.question import Question
from seesay_engine.pictures.picture import WHOLE, Picture
from seesay_engine.recognisers.hand import scanning
from seesay_engine.recognisers.hand.codes import Code, code_of
from seesay_engine.recognisers.hand.meanings import Meaning, meaning_of
from seesay_engine.recognisers.hand.scanning import Symbol, scan
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell
from seesay_engine.telling.sentences.codes import spelt_out


def heard(text, form="QRCode", **options):
    (symbol,) = scan(code(text, form, 3, **options), hard=False)
    return tell(code_of(symbol))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("https://www.example.org/a?token=s3cret", "a link to example.org."),
        ("https://bank.example@other.example/", "a link to other.example."),
        ("https://other.example\\@bank.example/", "a link to other.example."),
        ("https://еxample.org", "a link to xn--xample-2of.org."),
        ("WIFI:T:WPA;S:Caf\\;e;P:s3cret;;", "the Wi-Fi network Caf;e, with its password."),
        ("BEGIN:VCARD\r\nN:Okafor;Ada\r\nEND:VCARD", "contact details for Ada Okafor."),
        ("BCD\n002\n1\nSCT\n\nHarbour\nDE00\nEUR12.40", "a request to pay 12.40 EUR to Harbour."),
        ("tel:+441632960000", "the phone number +441632960000."),
        ("tel:+441632960000,,4821#", "the phone number +441632960000."),
        ("geo:51.5,-0.12?q=home", "a place on the map, at 51.5, -0.12."),
        ("upi://pay?pn=Harbour&am=25.00&cu=USD", "a request to pay 25.00 USD to Harbour."),
        ("upi://pay?pn=Harbour&am=25.00", "a request to pay 25.00 INR to Harbour."),
        ("BEGIN:VEVENT\nSUMMARY:Summer fair 2031\nEND:VEVENT", "an event, Summer fair 2031."),
        (
            "BEGIN:VCARD\r\nVERSION:2.1\r\n"
            "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:M=C3=BC=\r\nller;J=C3=B6rg\r\nEND:VCARD",
            "contact details for Jörg Müller.",
        ),
        ("BEGIN:VCARD\nFN:Ada Oka\n for\nEND:VCARD", "contact details for Ada Okafor."),
        ("Table 12", "text that may be private, which I say only if you ask."),
    ],
)
def test_a_code_is_told_by_what_it_is_for(text, words):
    assert heard(text) == f"QR code: {words}"


@pytest.mark.parametrize(
    "text",
    [
        "otpauth://totp/Mail:ada?secret=s3cret",
        "wifi:S:Home;P:s3cret;;",
        "Password: s3cret",
        "Your PIN is s3cret",
        "ftp://ada:s3cret@example.org/",
        "Join at https://example.org/s3cret today",
        "someapp://login/s3cret",
        "s3cret",
        '{"pw": "s3cret"}',
        "WIFI:S:Home,P:s3cret;;",
        "WIFI:S:Home\nP:s3cret",
        "tel:s3cret",
        "SMSTO:5550100:s3cret",
        "mailto:?body=s3cret",
        "geo:s3cret",
        "s3cret://a",
        "BEGIN:VEVENT\nSUMMARY:Call, passcode s3cret",
        "MECARD:N:door s3cret;;",
        "Zm9vYmFy0s3cretYmF6cXV4",
    ],
)
def test_no_secret_is_said_unasked(text):
    assert "s3cret" not in heard(text)


@given(st.text(st.characters(exclude_characters=":.\n"), min_size=1), st.booleans())
def test_content_of_no_known_format_is_never_passed_on(text, linear):
    meaning = meaning_of(Symbol(text, "Code128" if linear else "QRCode", WHOLE))
    assert meaning in (Meaning("text"), Meaning("data"))


@pytest.mark.parametrize(
    ("field", "password"),
    [('"12345678"', "12345678"), (r"\"ab\"", '"ab"'), (r'"a\"', '"a"'), (r"a\;b\\", "a;b\\")],
)
def test_only_bare_quotes_round_a_wifi_password_are_dropped(field, password):
    assert meaning_of(Symbol(f'WIFI:S:"ABCD";P:{field};;', "QRCode", WHOLE)).password == password


def test_a_german_medicine_code_gives_its_date_and_batch_but_not_its_serial_number():
    words = heard("[)>\x1e06\x1d9N111234567842\x1d1TAB12\x1dD310600\x1dSXY99\x1e\x04", "DataMatrix")
    assert words == "Bar code: a medicine, number 123 456 78. Use by 30 June 2031. Batch AB12."


def test_a_misreading_that_fits_its_check_digit_is_outvoted(monkeypatch):
    read, misread = scanning._read, [Symbol("4011022000615", "EANUPC", WHOLE, False, "1")]
    monkeypatch.setattr(scanning, "_read", lambda view: [misread.pop()] if misread else read(view))
    found = scan(code("5012345678900", "EAN13", 3), hard=False)
    assert [(each.text, each.sure) for each in found] == [("5012345678900", True)]


def test_a_password_is_spelt_on_request():
    (symbol,) = scan(code("WIFI:S:Home;P:aB-7;;"), hard=False)
    assert spelt_out(code_of(symbol)) == "Password: aB-7. That is a, capital B, hyphen-minus, 7."


def test_a_medicine_code_gives_its_date_and_batch():
    words = heard("(01)05012345678900(17)310600(10)AB12", "DataMatrix", gs1=True)
    assert words.endswith("Use by 30 June 2031. Batch AB12.")
    assert "That has passed." in heard("(01)05012345678900(17)200131", "DataMatrix", gs1=True)


_STARTS = "WIFI: MECARD: BEGIN: BCD\n SPC\n 000201 upi://pay? geo: http:// https://a.b/01/12345678"


@given(st.sampled_from(["", *_STARTS.split(" ")]), st.text(), st.booleans())
@example("", "]0", True)
@example("http://", "[", True)
def test_any_content_gets_a_sentence(start, rest, gs1):
    symbol = Symbol(start + rest, "QRCode", WHOLE, gs1=gs1)
    assert tell(Code(symbol, meaning_of(symbol))).startswith("QR code: ")


def test_a_picture_of_a_code_is_only_that(describe):
    words, said = describe(on_table(code("5012345678900", "EAN13", 4)))
    assert words == "Bar code: product 501 234 567 890 0."
    assert [(each.type, each.value) for each in said.facts] == [("code", "5012345678900")]


def test_a_code_on_a_page_follows_its_text(describe):
    poster = page("Summer concert", "in the old harbour", size=(900, 600))
    poster.paste(code("https://example.org/tickets", scale=3), (740, 450))
    words, _ = describe(poster)
    assert "Summer concert" in words
    assert words.endswith("QR code: a link to example.org.")


def test_a_code_that_cannot_be_read_is_not_guessed(describe):
    words, said = describe(code("https://example.org/" + "a" * 90).filter(ImageFilter.BoxBlur(7)))
    assert "I cannot read it" in words
    assert not said.facts


def test_the_words_beside_an_unread_code_are_still_said(describe):
    blurred = code("https://example.org/" + "a" * 90).filter(ImageFilter.BoxBlur(7))
    words = printed(["Scan to pay"], size=blurred.width // 14)
    card = Image.new("RGB", (blurred.width, blurred.height + words.height), "white")
    card.paste(blurred)
    card.paste(words, (0, blurred.height))
    heard, _ = describe(card)
    assert "I cannot read it" in heard
    assert "Scan to pay" in heard


def test_stripes_are_no_code():
    shirt = Image.new("L", (600, 300), 255)
    for left in range(0, 600, 14):
        ImageDraw.Draw(shirt).rectangle((left, 0, left + 2 + left * 7 % 9, 300), 0)
    assert scan(shirt, hard=True) == []


def test_the_price_code_of_a_japanese_book_is_no_product(data):
    found = scan(Image.open(data / "real" / "barcodes" / "ean13-2-21.png"), hard=True)
    assert [symbol.text for symbol in found] == ["9784872348880"]


@pytest.mark.parametrize(
    ("question", "said"), [("What does the code say?", True), ("Is there a QR code?", False)]
)
def test_a_secret_is_said_only_to_a_question_for_it(models, question, said):
    scene = Scene(models, Picture.from_image(on_table(code("plum otter 42"))))
    (answer,) = known_facts(scene, Question(question))
    assert ("plum otter" in tell(answer)) == said
