import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.facts.reading import Word
from seesay_engine.facts.text import join_lines
from seesay_engine.pictures.picture import Box
from seesay_engine.pictures.rects import Rect
from seesay_engine.reading.layout.passages import passages_in_order


def line(left, top, width, height=20):
    return Rect(left, top, left + width, top + height)


def order(lines):
    return [index for passage in passages_in_order(lines) for index in passage.lines]


sizes = st.integers(0, 900), st.integers(0, 400), st.integers(1, 400), st.integers(5, 60)


@given(st.lists(st.builds(line, *sizes), unique=True, max_size=40))
def test_every_line_is_read_once(lines):
    assert sorted(order(lines)) == list(range(len(lines)))


def test_three_columns_with_level_breaks_are_read_in_turn():
    tops = (60, 80, 100, 160, 180, 200)
    lines = [line(0, 0, 900, 30), *(line(x, top, 280) for x in (0, 310, 620) for top in tops)]
    assert order(lines) == list(range(len(lines)))


def test_a_chat_keeps_its_order_under_a_header_with_two_ends():
    header = [line(0, 0, 60), line(700, 0, 60)]
    messages = [line(500 * (n % 2), 60 + 50 * n, 200) for n in range(6)]
    assert order(header + messages) == list(range(8))


def test_a_charts_title_comes_before_its_axes():
    lines = [line(200, 0, 200), *(line(0, 20 + 60 * n, 30) for n in range(4))]
    assert order([*lines, line(60, 260, 30), line(400, 260, 30)])[0] == 0


@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (["an exam-", "ple"], "an example"),
        (["the Rhine-", "Main area"], "the Rhine-Main area"),
        (["take 1-", "2 tablets"], "take 1- 2 tablets"),
        (["图书馆每", "天开放"], "图书馆每天开放"),
    ],
)
def test_lines_are_joined_as_they_are_written(lines, joined):
    words = [[Word(word, Box(0, 0, 1, 1)) for word in text.split()] for text in lines]
    assert join_lines(words) == joined


def test_columns_whose_lines_are_not_level_are_read_in_turn():
    left = [Rect(0, 24 * at, 300, 24 * at + 20) for at in range(8)]
    right = [Rect(315, 24 * at + 12, 615, 24 * at + 32) for at in range(8)]
    assert [at for one in passages_in_order(left + right) for at in one.lines] == list(range(16))
