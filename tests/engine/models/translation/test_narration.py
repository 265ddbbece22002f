import subprocess
import sys

import pytest

from seesay_app.wording import listening
from seesay_engine.catalogue import in_language
from seesay_engine.errors import SeesayError
from seesay_engine.facts.picture import Caption, Writing
from seesay_engine.facts.reading import MainText, Paragraph
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Narrator, Utterance

FRENCH = "Le train est en retard aujourd'hui."


def caption(certainty):
    return Caption("a dog lying on a sofa", 0.5, certainty)


def paragraph(text):
    return Paragraph(text, Box(0, 0, 1, 1), (), 1, 1)


@pytest.mark.parametrize(
    ("language", "certainty", "start", "noun"),
    [
        ("de", "sure", "Ein Hund", "Hund"),
        ("de", "probable", "Wahrscheinlich: ", "Hund"),
        ("de", "unsure", "Ich bin nicht sicher.", "Hund"),
        ("ro", "probable", "Probabil: ", "câine"),  # which has no catalogue
        ("ro", "unsure", "Nu sunt sigur.", "câine"),
    ],
)
def test_hedges_survive(packed, language, certainty, start, noun):
    (said,) = Narrator(packed, language).fact(caption(certainty))
    assert said.language == language
    assert said.text.startswith(start) and noun in said.text


@pytest.mark.parametrize(("language", "notice_in"), [("fr", "fr"), ("it", "en")])
def test_with_no_pack_says_so_once_and_goes_on_in_english(bare, language, notice_in):
    narrator = Narrator(bare, language)
    first, english = narrator.fact(caption("probable")), "Probably a dog lying on a sofa."
    assert f"seesay models install {language}" in first[0].text
    assert first[0].language == notice_in
    assert first[-1].text.endswith(english) and first[-1].language == "en"
    assert narrator.fact(caption("probable")) == [Utterance(english, "en")]


def test_with_no_voice_says_so_once_and_goes_on_in_english(packed):
    narrator = Narrator(packed, "de", has_voice=lambda language: language == "en")
    notice, said = narrator.fact(caption("sure"))
    assert "German" in notice.text and notice.language == "en"
    assert narrator.fact(caption("sure")) == [said] == [Utterance("A dog lying on a sofa.")]


def test_fixed_phrases_come_from_the_catalogue_with_no_pack(bare):
    (said,) = Narrator(bare, "tr").message(listening.not_understood)
    assert said.text.startswith("Anlamadım.") and said.language == "tr"


def test_an_error_that_is_already_german_is_not_translated_again(packed):
    with in_language("de"):
        text = listening.no_microphone()
    assert Narrator(packed, "de").message(lambda: text) == [Utterance(text, "de")]


def test_a_sentence_missing_from_the_catalogue_is_translated(packed):
    (said,) = Narrator(packed, "de").message(lambda: "The house is red and small.")
    assert "Haus" in said.text


def test_an_unfaithful_translation_gives_the_reason_and_the_original(packed):
    reason, original = Narrator(packed, "de").fact(paragraph("The code is 7 7 3 7 7 3 7."))
    assert "Zahl" in reason.text and reason.language == "de"
    assert original == Utterance("The code is 7 7 3 7 7 3 7.", "en")


def test_text_in_the_listeners_language_is_left_alone(packed):
    text = "Der Zug fährt um 12 Uhr ab."
    assert Narrator(packed, "de").fact(paragraph(text)) == [Utterance(text, "de")]


def test_foreign_text_is_translated_for_an_english_listener(packed):
    (said,) = Narrator(packed).fact(paragraph("Das Haus ist sehr groß."))
    assert said.text.startswith("Translated from German.") and "house" in said.text


def test_foreign_text_with_no_pack_goes_to_its_own_voice(bare):
    said = Narrator(bare).fact(Writing(MainText((), more=False), FRENCH, FRENCH))
    assert said[0].text.startswith("The text is in French.") and said[0].language == "en"
    assert said[1:] == [Utterance(FRENCH, "fr")]
    assert "install" not in said[0].text


def test_the_app_advises_on_a_pack_once(bare):
    narrator = Narrator(bare, advises=True)
    assert ["install" in narrator.text(FRENCH)[0].text for _ in range(2)] == [True, False]


@pytest.mark.parametrize("text", ["é", "Ça", "{text} é %s", "é \ufdd0 ok \ufdd1 é", "é\n\n1"])
def test_odd_text_is_still_read(bare, text):
    said = " ".join(part.text for part in Narrator(bare, "de").fact(paragraph(text)))
    assert all(word in said for word in text.split() if word not in "\ufdd0\ufdd1")


def test_an_unknown_language_is_an_error(bare):
    with pytest.raises(SeesayError, match='"klingon" is not a language'):
        Narrator(bare, "klingon")


def test_english_imports_nothing_for_translation():
    code = """
import sys
from seesay_engine.facts.picture import Caption
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator
narrator = Narrator(Models())
assert narrator.fact(Caption("a dog", 1, "sure")) and narrator.text("Open the door.")
heavy = {"seesay_engine.models.translation", "babel", "ctranslate2", "py3langid"}
assert not heavy & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
