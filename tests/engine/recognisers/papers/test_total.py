from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

ITEMS = "Corner Shop|Tea  3.20|Cake  4.50|"


@pytest.mark.parametrize(
    ("page", "total"),
    [
        (ITEMS + "Total  7.70", "7.70"),
        (ITEMS + "Total  7 .70|Cash  10.00|Change  2.30", "7.70"),
        (ITEMS + "Total  7.70?|Cash  10.00|Change  -2.30", "7.70"),
        (ITEMS + "Subtotal  7.70|Tax 6%  0.46|Total  8.16|Total savings  1.00", "8.16"),
        (ITEMS + "Subtotal  7.70|Discount  0.70|Total  7.00|Total items  2", "7.00"),
        (ITEMS + "Total  7.72|Rounding  -0.02|  7.70|Cash  10.00|Change  2.30", "7.70"),
        (ITEMS + "Total incl. VAT  7.70|VAT summary|A 20%  6.42  1.28|Total  6.42  1.28", "7.70"),
        (ITEMS + "Total  7.70|Total VAT  1.28|Total excl. VAT  6.42", "7.70"),
        (ITEMS + "Total  7.70|Gift card  5.00|Visa  2.70|Balance due  0.00", "7.70"),
        (ITEMS + "Grand total  7.70|Tip  1.30|Total  9.00", "9.00"),
        (ITEMS + "Total  7.70|Cash back  20.00|Total debit  27.70|Change  20.00", "7.70"),
        (ITEMS + "Total  7.72|Rounding  -0.02|Visa  7.70", "7.70"),
        (ITEMS + "Total  7.70|Visa  7.70|Your savings|Offers  0.04|Total  0.04", "7.70"),
        (ITEMS + "Total  7.70|20%: (Tip $1.54  Total $9.24)", "7.70"),
        (ITEMS + "Sa1do  7.70", "7.70"),
        (ITEMS + "Net total  7.70|Visa  7.70", "7.70"),
        (ITEMS + "Voucher  -1.00|Total  ~7.70 6.70", "6.70"),
        (ITEMS + "TOTAL|7.70|CASH|10.00|CHANGE|2.30", "7.70"),
        ("Caffè  1,20|Cornetto  1,50|TOTALE EURO  2,70|Contanti  5,00|Resto  2,30", "2.70"),
        ("Ekmek  15,00|Süt  1.030,00|TOPKDV  10,35|TOPLAM  *1.045,00|NAKİT  1.045,00", "1045.00"),
        ("みなと商店|お茶  ¥150|弁当  ¥1,050|合計  ¥1,200|お預り  ¥2,000|お釣り  ¥800", "1200"),
        ("Nasi  25.000|Teh  5.000|Total  30.000|Cash  50.000|Change  20.000", "30.000"),
    ],
)  # fmt: skip
def test_a_total_that_the_page_bears_out_is_said_plainly(understand, page, total):
    found = understand(page, "receipt").total
    assert (found.value, found.hedged) == (total, False)


@pytest.mark.parametrize(
    "page",
    [
        ITEMS + "Total  1.70",
        ITEMS + "Total  1.70|Cash  10.00|Change  2.30",
        ITEMS + "Total  7.70|Cash  10.00|Change  5.30",
        ITEMS + "Subtotal  7.70|Tax  0.46|Total  9.16|Card  9.16",
        ITEMS + "Total  7.70|Rounding  0.05",
        ITEMS + "Total  7.70|Xyz  1.00|Card  6.70",
        "Corner Shop|Total  7.70?",
    ],
)
def test_a_total_that_the_page_does_not_bear_out_is_hedged(understand, page):
    assert understand(page, "receipt").total.hedged


@pytest.mark.parametrize(
    ("page", "found"),
    [
        ("Invoice|Work  50.00|Total  50.00|Paid  20.00|Balance due  30.00",
         ("30.00", "Balance due")),
        ("Your bill|Amount due   Due date|$84.20       30 April 2024",
         ("84.20", "Amount due")),
        ("Your bill|Amount due  £12.00 CR", ("-12.00", "Amount due")),
        ("Bill|Amount due  $84.20|Amount due if paid after 3 May  $94.20", ("84.20", "Amount due")),
        ("Bill|Amount due   Amount due after 05/30/2024|$84.20       $94.20",
         ("84.20", "Amount due")),
        ("Bill|Rent  9.00|Amount payable  9.00|Due each month from May  1.00",
         ("9.00", "Amount payable")),
        ("Statement|Opening balance  5.00|Closing balance  120.00 OD",
         ("-120.00", "Closing balance")),
    ],
)  # fmt: skip
def test_what_is_owed(understand, page, found):
    total = understand(page).total
    assert (total.value, total.label, total.hedged) == (*found, False)


@given(st.lists(st.integers(1, 99_999), min_size=1, max_size=8), st.integers(0, 999), st.data())
def test_one_misread_digit_in_a_total_is_never_said_plainly(understand, prices, tax, data):
    def money(cents):
        return str(Decimal(cents).scaleb(-2))

    true = money(sum(prices) + tax)
    at = data.draw(st.sampled_from([at for at, sign in enumerate(true) if sign != "."]))
    read = true[:at] + data.draw(st.sampled_from("0123456789")) + true[at + 1 :]
    page = "".join(f"Thing  {money(price)}|" for price in prices)
    page += f"Subtotal  {money(sum(prices))}|Tax  {money(tax)}|Total  {read}|"
    page += f"Cash  {money(sum(prices) + tax + 500)}|Change  5.00"
    found = understand(page, "receipt").total
    assert found.hedged == (found.value != true)


def test_a_total_of_nothing_beside_a_payment_is_hedged(understand):
    page = "Thing  1.00|Total  0.00|Cash  6.00|Change  5.00"
    total = understand(page, "receipt").total
    assert total.hedged or total.value == "1.00"


WORDS = (
    "Total;Cash;Change;Due;From:;To:;Ltd;Dear;Take 1;daily;5 mg;Date;1.50;£2;0.00;-3,00;3 May 2024;"
    "LS6 2AB;~x;(;*;Invoice;|;|; "
).split(";")


@given(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=25),
    st.sampled_from(["receipt", "envelope", "letter", "form", "menu"]),
)
def test_every_fact_is_on_the_page(understand, words, looks):
    page = " ".join(["Shop", *words])
    for detail in facts.details() if (facts := understand(page, looks)) else ():
        printed = page.replace(",", ".").replace("3 May 2024", "3 May 2024 2024-05-03")
        assert all(word.lstrip("-") in printed for word in detail.value.replace(",", ".").split())
