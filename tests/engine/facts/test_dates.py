from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.facts.dates import dates_in


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Date: 23/01/2018", ["2018-01-23"]),
        ("01/23/18 5:06 PM", ["2018-01-23"]),
        ("03/05/2024", ["03/05/2024"]),
        ("24-03-18 18:10", ["24-03-18"]),
        ("03.05.2024", ["2024-05-03"]),
        ("03.05.2024 12:31 PM", ["03.05.2024"]),
        ("29/03/201820:19:07", ["2018-03-29"]),
        ("2024年5月3日", ["2024-05-03"]),
        ("May 3rd, 2024", ["2024-05-03"]),
        ("03-MAY-24", ["2024-05-03"]),
        ("3 de mayo de 2024", ["2024-05-03"]),
        ("1er FEVRIER 2024", ["2024-02-01"]),
        ("3 MAYIS 2024", ["2024-05-03"]),
        ("30 April, 2 May 12:30 or 4 May 10 am", ["30 April", "2 May", "4 May"]),
        ("31/02/2024, 03-3271 9872, 1.2.3.4, 10.12.10.12, 2 set, 12 Market 24", []),
    ],
)
def test_dates_as_countries_write_them(text, values):
    assert [each.value for each in dates_in(text)] == values


@pytest.mark.parametrize(
    ("other", "value"),
    [("28/05/2024", "2024-05-03"), ("03/28/2024", "2024-03-05"), ("04/04/2024", "03/05/2024")],
)
def test_another_date_of_the_page_settles_the_order(other, value):
    assert dates_in("03/05/2024", other)[0].value == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("BEST IF USED BY 10/05/22", "10/05/22"),
        ("2023-MAR-15", "2023-03-15"),
        ("BB 2023 MR 15", "2023-03-15"),
        ("SEP 23 22", "2022-09-23"),
        ("27AUG2022 L4", "2022-08-27"),
        ("AUG272022", "2022-08-27"),
        ("Exp.Dt.:02/2026", "2026-02"),
        ("EXP MAR.2026", "2026-03"),
        ("0CT 01 22", "2022-10-01"),
        ("20260215", "2026-02-15"),
        ("15 02 2026", "2026-02-15"),
        ("21.08.05", "21.08.05"),
        ("EXP 06/27", "06/27"),
    ],
)
def test_dates_as_packs_stamp_them(text, value):
    assert [each.value for each in dates_in(text, stamped=True)] == [value]


@given(
    st.dates(date(1970, 1, 1), date(2050, 1, 1)),
    st.sampled_from(["en_US", "en_GB", "de", "fr", "es", "it", "nl", "tr", "sv", "pt", "pl"]),
    st.sampled_from(["short", "medium", "long"]),
)
def test_the_true_day_is_always_among_the_readings(day, locale, length):
    [found] = dates_in(f"Date: {format_date(day, length, locale)} 10:30")
    assert day in found.days
