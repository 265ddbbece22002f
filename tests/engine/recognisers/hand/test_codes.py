import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from rig.desktop.scenes import page
from rig.held import code, on_table
from seesay_engine.pictures.picture import WHOLE
from seesay_engine.recognisers.hand.codes import Code, code_of
from seesay_engine.recognisers.hand.meanings import meaning_of
from seesay_engine.recognisers.hand.scanning import Symbol, scan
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
        ("Table 12", "Table 12."),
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
        "Zm9vYmFy0s3cretYmF6cXV4",
    ],
)
def test_no_secret_is_said_unasked(text):
    assert "s3cret" not in heard(text)


def test_a_password_is_spelt_on_request():
    (symbol,) = scan(code("WIFI:S:Home;P:aB-7;;"), hard=False)
    assert spelt_out(code_of(symbol)) == "Password: aB-7. That is a, capital B, hyphen-minus, 7."


def test_a_medicine_code_gives_its_date_and_batch():
    words = heard("(01)05012345678900(17)310600(10)AB12", "DataMatrix", gs1=True)
    assert words.endswith("Use by 30 June 2031. Batch AB12.")
    assert "That has passed." in heard("(01)05012345678900(17)200131", "DataMatrix", gs1=True)


_STARTS = "WIFI: MECARD: BEGIN: BCD\n SPC\n 000201 upi://pay? geo: http:// https://a.b/01/12345678"


@given(st.sampled_from(["", *_STARTS.split(" ")]), st.text(), st.booleans())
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


def test_stripes_are_no_code():
    shirt = Image.new("L", (600, 300), 255)
    for left in range(0, 600, 14):
        ImageDraw.Draw(shirt).rectangle((left, 0, left + 2 + left * 7 % 9, 300), 0)
    assert scan(shirt, hard=True) == []


def test_the_price_code_of_a_japanese_book_is_no_product(data):
    found = scan(Image.open(data / "real" / "barcodes" / "ean13-2-21.png"), hard=True)
    assert [symbol.text for symbol in found] == ["9784872348880"]
