from seesay_app.result import Line, Result
from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance


def test_a_position_in_the_text_leads_to_its_word_in_the_picture():
    words = [
        Word(text, Box(place, 0, place + 1, 1)) for place, text in enumerate(["Save", "as", "Save"])
    ]
    lines = [Line((Utterance("Screenshot."),)), Line((Utterance("Save as Save"),), tuple(words))]
    result = Result(lines=lines)
    start = result.text.index("Save")
    found = [result.word_at(start + offset) for offset in (-1, 0, 4, 5, 8, 12)]
    assert found == [None, words[0], words[0], words[1], words[2], words[2]]
