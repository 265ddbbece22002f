from hypothesis import given
from hypothesis import strategies as st

from seesay_app.result import Line, Result, Spot, lines_of
from seesay_app.stops import KINDS, matches_of, next_stop
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance


def heard(result, spot):
    while sentence := result.sentence_from(spot):
        yield sentence.said.text
        spot = sentence.end


def test_a_spot_in_the_text_leads_to_its_word_in_the_picture():
    words = [
        Word(text, Box(place, 0, place + 1, 1)) for place, text in enumerate(["Save", "as", "Save"])
    ]
    result = Result(lines=[Line((Utterance("So: Save as Save"),), tuple(words))])
    found = [result.word_at(Spot(offset=4 + offset)) for offset in (-1, 0, 4, 5, 8, 12)]
    assert found == [None, words[0], words[0], words[1], words[2], words[2]]


@given(
    st.lists(
        st.sampled_from(["Do not", "Dr.", "1.", "5 mg", ",", ". ", " ", "\n", "。", "x" * 150])
        | st.text(),
        max_size=60,
    )
)
def test_sentences_lose_nothing_and_none_is_too_long_to_show(pieces):
    text = " ".join(pieces)
    said = list(heard(Result(lines=[Line((Utterance(text),))]), Spot()))
    assert "".join("".join(said).split()) == "".join(text.split())
    assert all(0 < len(each) <= 200 for each in said)


def test_reading_waits_for_a_page_and_never_skips_it():
    result = Result(pages=3, missing={2})
    for page in (3, 1):
        result.insert(Line((Utterance(f"On {page}. And more."),), start=Spot(page, 4)))
    assert list(heard(result, Spot())) == ["On 1.", "And more."]
    assert list(heard(result, Spot(3, 4, 8))) == ["And more."]
    result.missing.clear()
    assert len(list(heard(result, Spot()))) == 4


def test_moves_go_both_ways_and_stop_at_the_ends():
    result = Result(lines=lines_of("1. Ask Dr. Amin. Then wait.\nAsk again.", "en"))
    assert next_stop(result, KINDS["sentence"], Spot(), 1) == Spot(1, 0, 17)
    assert next_stop(result, KINDS["sentence"], Spot(1, 1), -1) == Spot(1, 0, 17)
    assert next_stop(result, KINDS["paragraph"], Spot(1, 1), 1) is None
    assert next_stop(result, matches_of("ASK  again"), Spot(), 1) == Spot(1, 1)
    assert next_stop(Result(), KINDS["sentence"], Spot(), 1) is None
