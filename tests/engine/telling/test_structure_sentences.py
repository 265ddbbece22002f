from seesay_engine.facts.structure import UNREAD, Field, Span, Table, Tick
from seesay_engine.telling.narration import Narrator
from seesay_engine.telling.sentences import tell


def test_a_cell_is_said_with_its_heading_and_an_empty_one_not_at_all():
    rows = (("Medicine", "Morning", "Evening"), ("Warfarin", "", "5 mg"), ("Ramipril", "5 mg", ""))
    assert tell(Table(rows)).splitlines() == [
        "Table with 2 rows and 3 columns. Headings: Medicine, Morning, Evening.",
        "Warfarin; Evening: 5 mg.",
        "Ramipril; Morning: 5 mg.",
    ]


def test_a_spanning_cell_is_said_in_each_column_or_row_that_it_covers():
    rows = (("", "Winter", ""), ("", "Rain", "Sun"), ("Oslo", "3", "4"), ("", "5", ""))
    table = Table(rows, heading_rows=2, spans=(Span(0, 1, 1, 2), Span(2, 0, 2, 1)))
    assert tell(table).splitlines()[1:] == [
        "Oslo; Winter Rain: 3; Winter Sun: 4.",
        "Oslo; Winter Rain: 5.",
    ]


def test_without_headings_an_empty_cell_keeps_its_place():
    assert tell(Table((("Tea", "", "2", ""),), heading_rows=0)).endswith("\nTea; blank; 2.")


def test_signs_that_a_voice_would_skip_are_put_into_words():
    table = Table((("-4.5", "–", "☑", "☐", UNREAD),), heading_rows=0)
    assert tell(table).endswith("\nminus 4.5; dash; ticked; not ticked; not read.")


def test_fields_and_ticks():
    facts = (Field("Ward", ""), Field("Smoker?", "No"), Tick("Latex", ticked=True))
    assert list(map(tell, facts)) == ["Ward: blank", "Smoker? No", "Ticked: Latex."]
    assert tell(Tick("Yes", ticked=False, radio=True)) == "Not selected: Yes."


def test_a_table_in_another_language_is_said_in_its_own_voice(models):
    rows = (("Größe der Wohnung", "Miete für den Monat"), ("Klein", "450"), ("Groß", "900"))
    said = Narrator(models).fact(Table(rows))
    german = " ".join(utterance.text for utterance in said if utterance.language == "de")
    assert german.count("Miete für den Monat") == 3
