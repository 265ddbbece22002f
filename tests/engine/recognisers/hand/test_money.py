import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from seesay_engine.catalogue import in_language
from seesay_engine.models.classifier import Bank
from seesay_engine.pictures.picture import Picture
from seesay_engine.pictures.strips import Strip
from seesay_engine.recognisers.hand import banknotes
from seesay_engine.recognisers.hand.banknotes import Banknote, Banknotes
from seesay_engine.recognisers.hand.currencies import currencies
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell


@pytest.mark.parametrize(
    ("file", "words", "currency"),
    [
        ("real/banknotes/005.jpg", "Banknote: 200 euros.", "EUR"),
        ("real/banknotes/068.jpg", "Banknotes: 50 euros, 20 euros.", "EUR"),
        ("daily/money-4.jpg", "Banknote: 50 Indian rupees.", "INR"),
        ("daily/money-5.jpg", "Banknote: 50 US dollars.", "USD"),
    ],
)
def test_real_notes(describe, data, file, words, currency):
    heard, said = describe(Image.open(data / file))
    assert heard == words
    assert {each.currency for each in said.facts} == {currency}


def test_coins_are_counted(describe, data):
    assert "9 coins" in describe(Image.open(data / "daily" / "money-8.jpg"))[0]


@pytest.mark.parametrize(
    ("code", "text", "values"),
    [
        ("INR", "₹500", {500}),
        ("INR", "7200", {200}),
        ("INR", "2000", {2000}),
        ("INR", "5HP 715264", set()),
        ("EUR", "50EURO", {50}),
        ("EUR", "25", set()),
        ("USD", "E5", set()),
        ("USD", "SERIES 2013", set()),
        ("CLP", "10.000", {10000}),
    ],
)
def test_figures_count_only_as_a_value_that_the_currency_has(code, text, values):
    assert currencies()[code].figures_in(text) == values


@pytest.mark.parametrize(
    ("code", "text", "values"),
    [
        ("USD", "TWENTY DOLLARS", {20}),
        ("USD", "ONE HUNDRED", {100}),
        ("INR", "FIVE HUNDRED RUPEES", {500}),
        ("INR", "HUNDRED RUPEES", set()),
        ("TRY", "İKİYÜZ TÜRK LİRASI", {200}),
        ("MXN", "Doscientos Pesos", {200}),
        ("USD", "TEO DOLLARS", set()),
    ],
)
def test_a_value_in_words_is_taken_whole(code, text, values):
    assert currencies()[code].words_in(text) == values


@given(st.sampled_from(sorted(currencies())), st.text())
def test_no_print_gives_a_value_that_does_not_exist(code, text):
    currency = currencies()[code]
    assert currency.figures_in(text) | currency.words_in(text) <= set(currency.values)


def test_the_prompts_and_the_table_agree(models):
    assert set(models.get(Bank, "currency").names) == {*currencies(), "other"}
    notes = models.get(Bank, "note")
    for code, value in zip(notes.groups, notes.names, strict=True):
        assert int(value) in currencies()[code].values


def test_one_witness_is_hedged_and_the_currency_is_in_the_listeners_language():
    note = Banknote(20, witnessed_twice=False, hedged=True)
    assert tell(Banknotes((note,), "SEK")) == "Banknote: perhaps 20 Swedish kronor."
    assert "cannot tell the currency" in tell(Banknotes((note,), None))
    with in_language("de"):
        assert "20 Schwedische Kronen" in tell(Banknotes((note,), "SEK"))


def test_the_number_of_a_dollar_bills_district_is_no_value(models, data, monkeypatch):
    small = [banknotes._Print("10", Strip(x, 500, 22, 20)) for x in (400, 600, 800, 950)]
    issuer = banknotes._Print("THE UNITED STATES OF AMERICA", Strip(650, 400, 600, 24))
    monkeypatch.setattr(banknotes, "_print_on", lambda *_: [issuer, *small])
    picture = Picture.from_image(Image.open(data / "daily" / "money-3.jpg"))
    (said,) = banknotes.recognise(Scene(models, picture))
    assert [note.value for note in said.notes] == [1]
