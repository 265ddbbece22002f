from seesay_engine.facts.reading import PageStart, Paragraph, Word
from seesay_engine.facts.structure import Field
from seesay_engine.pictures.picture import Box, Place
from seesay_engine.reading.structure.running_heads import with_running_heads

BOX = Box(0, 0, 1, 1)
TOP, MIDDLE, FOOT = (Place(0.1, top, 0.9, top + 0.02) for top in (0.03, 0.5, 0.95))


def line(text, place):
    return Paragraph(text, BOX, (Word(text, BOX),), 1, 1, place=place)


def heard(*pages):
    facts = [
        fact
        for number, page in enumerate(pages, 1)
        for fact in (PageStart(number, len(pages)), *page)
    ]
    said = (fact for fact in with_running_heads(facts) if fact.blocks())
    return [fact.plain_text().strip() for fact in said]


def test_a_running_head_is_heard_once_and_a_page_number_never():
    pages = (
        [line(f"Annual report {n + 10}", TOP), line("Text", MIDDLE), line(f"Page {n} of 2", FOOT)]
        for n in (1, 2)
    )
    assert heard(*pages) == ["Annual report 11", "Text", "Text"]


def test_a_line_whose_figures_change_is_heard_each_time():
    lines = ["Carried forward 1.50", "Carried forward 2.50", "Take 5 mg", "Take 20 mg"]
    assert heard(*([line(text, FOOT)] for text in lines)) == lines


def test_an_answer_that_two_pages_share_is_still_an_answer():
    due = Field("Due", "12.40", FOOT, (Word("Due", BOX),), "Due: 12.40")
    assert heard([due], [due]) == ["Due: 12.40"] * 2


def test_a_lone_picture_has_no_running_heads():
    facts = [line("1", FOOT)]
    assert list(with_running_heads(facts)) == facts
