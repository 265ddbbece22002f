import pytest

from seesay_engine.recognisers.caption.grammar import is_whole


@pytest.mark.parametrize(
    "phrase",
    [
        "three cups of coffee",
        "two black and white cats on a bed",
        "a red bus in the grass",
        "a man wearing glasses",
        "a few sheep and two children",
        "a sports car next to a pair of skis",
        "a bed with a blanket and pillows",
    ],
)
def test_a_phrase_is_whole(phrase):
    assert is_whole(phrase.split())


@pytest.mark.parametrize(
    "phrase",
    [
        "three cup of coffee",
        "two giraffe standing near trees",
        "a plate with a carrots",
        "a dog is sitting on a bed",
        "a man rides a horse",
        "a cat on a",
    ],
)
def test_what_cannot_follow_it_may_be_is_not_whole(phrase):
    assert not is_whole(phrase.split())
