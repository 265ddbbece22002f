import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from seesay_engine.recognisers.hand.expiry import expiry_in


@pytest.mark.parametrize(
    ("lines", "value"),
    [
        (["Use by 14 JUN 2031"], "2031-06-14"),
        (["MFG 01/2029 EXP 06/2031"], "2031-06"),
        (["LOT A12", "EXP:", "2031-06"], "2031-06"),
        (["Mindestens haltbar bis: 14.06.2031"], "2031-06-14"),
        (["Best before 03/05/2031"], "03/05/2031"),
        (["Packed 14 June 2031"], None),
        (["MFG EXP", "01/2029 06/2031"], None),
        (["Export 12/2031"], None),
    ],
)
def test_only_the_date_that_follows_its_label_counts(lines, value):
    found = expiry_in(lines)
    assert (found and found.value) == value


@given(st.sampled_from(["EXP ", "use by", "BBE:"]), st.text("0123456789/-. JUNa", max_size=14))
def test_a_date_is_never_made_up(key, rest):
    found = expiry_in([key + rest])
    assert found is None or found.printed in rest


@pytest.mark.parametrize(
    ("file", "start"),
    [
        ("banknotes/005.jpg", "Banknote: 200 euros."),
        ("banknotes/068.jpg", "Banknotes: 50 euros, 20 euros."),
        ("groceries/Papaya_008.jpg", "A papaya."),
        ("groceries/Tropicana-Apple-Juice_011.jpg", "A carton of juice. It says: Tropicana"),
    ],
)
def test_real_things(describe, data, file, start):
    assert describe(Image.open(data / "real" / file))[0].startswith(start)


@pytest.mark.parametrize("name", ["cat", "coffee", "rocket", "astronaut"])
def test_other_photographs_are_none_of_these(describe, samples, name):
    _, said = describe(Image.open(samples / f"{name}.jpg"))
    assert [each.type for each in said.facts] == ["colour"]
    assert said.subject is None
