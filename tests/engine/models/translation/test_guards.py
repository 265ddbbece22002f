import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.models.translation.guards import find_fault
from seesay_engine.models.translation.sentences import split_sentences, without_shouting


@pytest.mark.parametrize(
    ("original", "translation", "fault"),
    [
        ("A dog.", "Hund Hund Hund.", "repeats"),
        ("A dog.", "Ein Hund, hund, HUND", "repeats"),
        ("Dogs.", "Hund und Hund und Hund.", "repeats"),
        ("Yes.", "ja ja ja", "repeats"),
        ("On a sofa.", "Auf einem roten Sofa auf einem roten Sofa.", "repeats"),
        ("A dog.", "一只狗狗狗。", "repeats"),
        ("A dog.", "कुत्ता कुत्ता कुत्ता", "repeats"),
        ("Take 2 tablets.", "Nehmen Sie 20 Tabletten.", "figure"),
        ("Take 2 tablets.", "Nehmen Sie Tabletten.", "figure"),
        ("Take tablets.", "Nehmen Sie 2 Tabletten.", "figure"),
        ("Take two tablets.", "Nehmen Sie 3 Tabletten.", "figure"),
        ("It costs 12.50.", "Es kostet 1250.", "figure"),
        ("It costs 12.50.", "Es kostet 50,12.", "figure"),
        ("Take 0.125 mg.", "Nehmen Sie 125 mg.", "figure"),
        ("Take 2.125 mg.", "Nehmen Sie 2125 mg.", "figure"),
        ("It is -5 outside.", "Draußen sind es 5.", "figure"),
        ("It costs $5.", "Es kostet 5 €.", "figure"),
        ("Write to anna@example.org now.", "Schreiben Sie an anna@beispiel.org.", "address"),
        ('Run "seesay models list".', 'Starten Sie "seesay Modelle Liste".', "address"),
        ("A dog.", " . ", "empty"),
        ("No, no, no!", "Nein, nein, nein!", None),
        ("A man in a hat on a horse.", "Ein Mann mit einem Hut auf einem Pferd.", None),
        ("It costs 1,200.50.", "Es kostet 1.200,50.", None),
        ("It costs 1,200.", "Il coûte 1 200.", None),
        ("It costs 1,200.", "Es kostet 1200.", None),
        ("On 12/25 at 10:30.", "Le 25/12 à 10h30.", None),
        ("Page 12.", "صفحة ١٢.", None),
        ("At 5:30 pm.", "Um 17.30 Uhr.", None),
        ("At 5 am.", "Um 17 Uhr.", "figure"),
        ("Two dogs.", "2 Hunde.", None),
        ("See https://example.org/a.", "Siehe https://example.org/a .", None),
    ],
)
def test_faults(original, translation, fault):
    assert find_fault(original, translation) == fault


@given(st.text())
def test_an_unchanged_text_is_at_worst_empty(text):
    assert find_fault(text, text) in (None, "empty")


@given(
    st.text(st.characters(exclude_categories=["Cs"]), max_size=700), st.sampled_from(["en", "zt"])
)
def test_splitting_loses_nothing(text, language):
    assert "".join("".join(split_sentences(text, language)).split()) == "".join(text.split())


def test_splitting_knows_abbreviations_and_figures():
    assert split_sentences("Dr. Lee paid 3.50 today. He left.", "en") == [
        "Dr. Lee paid 3.50 today.",
        "He left.",
    ]


@pytest.mark.parametrize(
    ("text", "lowered"),
    [
        ("DO NOT OPEN THE DOOR.", "Do not open the door."),
        ("FLIGHT BA249 IS LATE", "Flight BA249 is late"),
        ("This is an URGENT note from the BBC.", "This is an urgent note from the BBC."),
        ("MAIL INFO@EXAMPLE.ORG TODAY", "Mail INFO@EXAMPLE.ORG today"),
    ],
)
def test_capitals_are_lowered_but_codes_are_not(text, lowered):
    assert without_shouting(text) == lowered
