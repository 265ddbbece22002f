import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.jobs.finding import matching

TEXTS = ("Reset settings, button", "Settings, icon", "Café, tab", "Next, button", "OK, button")


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("", [0, 1, 2, 3, 4]),
        ("set", [1, 0]),
        ("CAFE", [2]),
        ("button next", [3]),
        ("setings", [0, 1]),
        ("exit", []),
    ],
)
def test_the_best_match_is_first(wanted, found):
    assert matching(wanted, TEXTS) == found


@given(st.text(max_size=12))
def test_any_text_finds_itself(text):
    assert 1 in matching(text, ["Next", text])
