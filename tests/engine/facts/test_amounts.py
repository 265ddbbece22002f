from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.facts.amounts import amounts_in, number_of


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Total $1,234.56", [("1234.56", "$")]),
        ("Summe 1.234,56 €", [("1234.56", "€")]),
        ("Total 1 234,56 EUR", [("1234.56", "EUR")]),
        ("CHF 1'234.50", [("1234.50", "CHF")]),
        ("Fr. 12.–", [("12.00", "Fr")]),
        ("249,- kr", [("249.00", "kr")]),
        ("12€50", [("12.50", "€")]),
        ("合計 ¥1,200", [("1200", "¥")]),
        ("Rp25.000", [("25000", "Rp")]),
        ("₹1,23,456.00", [("123456.00", "₹")]),
        ("KWD 12.500", [("12.500", "KWD")]),
        ("TOTAL:RM78.30", [("78.30", "RM")]),
        ("Total:78.30", [("78.30", "")]),
        ("2\t150.00 300.00", [("150.00", ""), ("300.00", "")]),
        ("R 12 450.00", [("12450.00", "R")]),
        ("15 000.00 kr", [("15000.00", "kr")]),
        ("($45.20) $(1.00) (2,50 €)", [("-45.20", "$"), ("-1.00", "$"), ("-2.50", "€")]),
        ("(incl. £2.00) (£3.00 each)", [("2.00", "£"), ("3.00", "£")]),
        ("Total\t- 12,00 €", [("-12.00", "€")]),
        ("Total - £12.00", [("12.00", "£")]),
        ("Total\t12,00 €-", [("-12.00", "€")]),
        ("Tea - 2.00", [("2.00", "")]),
        ("-RM 0.02", [("-0.02", "RM")]),
        ("Coupon 3.86-", [("-3.86", "")]),
        ("GST 6.00% 1.07SR", [("1.07", "")]),
        ("1.50 $3.00", [("1.50", ""), ("3.00", "$")]),
        ("03.05.2024 12:30 Tel 555 1234, 0.7500 kg, FIRM 12", []),
    ],
)
def test_amounts_as_countries_write_them(text, found):
    assert [(each.figures, each.currency) for each in amounts_in(text)] == found


@pytest.mark.parametrize(
    ("text", "currency", "value"),
    [
        ("12.500", "€", "12500"),
        ("12.500", "", "12.500"),
        ("12,500", "", "12500"),
        ("12,500", "TND", "12.500"),
        ("0,250", "", "0.250"),
        ("−1.234,5", "", "-1234.5"),
        ("1.234.567", "", "1234567"),
        ("1.234.56", "", "None"),
    ],
)
def test_a_number_alone(text, currency, value):
    assert str(number_of(text, currency)) == value


@pytest.mark.parametrize("text", ["4.750", "2 150.00", "€1.859"])
def test_a_number_with_two_readings_is_kept_as_printed(text):
    [found] = amounts_in(text, bare=True)
    assert (found.ambiguous, found.number) == (True, text.strip("€"))


@given(
    st.integers(0, 10**9),
    st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "pt_BR", "sv_SE", "tr_TR"]),
)
def test_an_amount_is_read_back_from_any_locale(cents, locale):
    value = Decimal(cents).scaleb(-2)
    [found] = amounts_in(f"Total {format_currency(value, 'EUR', locale=locale)}")
    assert found.value == value


@given(st.text("0123456789.,-' €$RM%", max_size=30))
def test_no_figure_is_made_up(text):
    for found in amounts_in(text, bare=True):
        printed = "".join(filter(str.isdigit, text[found.start : found.end]))
        assert found.figures.replace(".", "").strip("-0") == printed.strip("0")
