"""Answers that quote the print, of one page or of a long file."""

import io
import json
from functools import partial
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.answers_model import answers_store
from rig.pages.labels import printed
from rig.pages.pdfs import pdf
from seesay_engine.facts.answer import Answer
from seesay_engine.facts.reading import PageStart, Paragraph
from seesay_engine.jobs.pages import read_pages
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.jobs.questions.passages import passages_in
from seesay_engine.jobs.questions.printout import Printout
from seesay_engine.jobs.questions.question import Question
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import decode_picture, load_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell
from tests.engine.jobs.questions.question_server import question_server

RULES = [
    "Rent is paid to the office on the first working day of each month.",
    "Bicycles must be left in the shed behind the laundry.",
    "A lost key is replaced for a charge of 38 pounds.",
    "Guests may stay in the building for three nights.",
]
FILLER = "The committee of the building meets in the hall to hear what tenants have to say."


def _handbook():
    whole = pypdfium2.PdfDocument.new()
    for rule in RULES:
        lines = [FILLER, rule, FILLER, FILLER]
        marks = [(60, 760 - 60 * at, line) for at, line in enumerate(lines)]
        whole.import_pages(pypdfium2.PdfDocument(pdf(*marks)))
    whole.save(file := io.BytesIO())
    return file.getvalue()


def _talk(models, *server):
    data = _handbook()
    pages = partial(read_pages, models, data)
    return Conversation(Scene(models, decode_picture(data)), *server, pages=pages)


@pytest.fixture(scope="module")
def handbook(models):
    return _talk(models)


def asked(conversation, question):
    facts = list(conversation.ask(question))
    return Answer.of(facts), " ".join(map(tell, facts))


def paragraph(text):
    return Paragraph(text, Box(0, 0, 1, 1), (), 1.0, 10)


@pytest.mark.parametrize(
    ("question", "page"),
    [("Where do I keep my bike?", 2), ("Can I take my bike inside?", 2), ("Are visitors ok?", 4)],
)
def test_with_no_model_a_line_is_found_by_meaning_and_quoted_with_its_page(
    handbook, question, page
):
    answer, spoken = asked(handbook, question)
    assert (answer.page, answer.hedged) == (page, True)
    assert RULES[page - 1] in answer.quote and f"Page {page} says:" in spoken


def test_what_the_file_does_not_say_is_declined(handbook):
    assert asked(handbook, "What is the wifi password?")[0].answer is None


def test_a_summary_quotes_each_sentence_once(handbook):
    spoken = asked(handbook, "Sum this up")[1]
    assert spoken.count(FILLER) == 1 and all(rule in spoken for rule in RULES)


def test_a_stopped_question_loses_no_pages(models):
    scene, read = Scene(models, decode_picture(_handbook())), []

    def pages():
        for number, rule in enumerate(RULES, 1):
            read.append(number)
            yield from (PageStart(number, len(RULES)), paragraph(rule))
            if read == [1, 2]:
                conversation.stop()

    conversation = Conversation(scene, pages=pages)
    assert not list(conversation.ask("What does a lost key cost?"))
    assert asked(conversation, "What does a lost key cost?")[0].page == 3 and read == [1, 2, 3, 4]


@pytest.mark.slow
def test_the_model_answers_before_the_line_and_never_with_a_bare_yes():
    conversation = _talk(Models(answers_store()))
    answer, spoken = asked(conversation, "How much do I pay if I lose my key?")
    assert (answer.answer, answer.page) == ("38 pounds", 3) and RULES[2] in spoken
    assert RULES[3] in asked(conversation, "Can guests stay for a week?")[0].answer
    assert asked(conversation, "How much does parking cost?")[0].hedged


def test_a_server_gets_the_text_and_may_not_invent_a_figure(models):
    with question_server("It is 38 pounds. A second one is 55 pounds.") as server:
        answer, spoken = asked(_talk(models, server.url), "What does a lost key cost?")
    assert RULES[2] in server.requests[0]["messages"][0]["content"][1]["text"]
    assert (answer.answer, answer.quote, answer.page) == ("It is 38 pounds.", RULES[2], 3)
    assert "55" not in spoken and "left out" in spoken


@pytest.mark.parametrize(
    ("answer", "found"),
    [
        ("38", True),
        ("38 Pounds", True),
        ("1250", True),
        ("8", False),
        ("38.50", False),
        ("5", False),
    ],
)
def test_only_a_whole_figure_is_in_the_print(models, answer, found):
    facts = [PageStart(2, 2), paragraph("It costs 38 pounds, or 1,250 pence, or 4.5 euros.")]
    printout = Printout(Scene(models, decode_picture(_handbook())), facts)
    assert bool(printout.find(answer, Question("What does it cost?"), Stop())) == found


@given(st.sets(st.integers(1, 7)), st.sampled_from([str, str.upper]))
def test_a_not_stays_with_its_verb_wherever_the_lines_break(breaks, case):
    words = case("Please do not take more than two tablets").split()
    edges = [0, *sorted(breaks), len(words)]
    lines = [paragraph(" ".join(words[a:b])) for a, b in pairwise(edges)]
    assert any("not take" in passage.text.lower() for passage in passages_in(lines))


@pytest.mark.parametrize(
    "question", ["How many should I take?", "When do I take them?", "What about hours?"]
)
def test_directions_are_given_whole(models, question):
    lines = ["Elm Pharmacy", "Oxycodone 5 mg tablets", "Take one tablet when needed"]
    lines += ["Do not", "take two tablets within 6 hours", "Maximum 4 tablets a day"]
    conversation = Conversation(Scene(models, Picture.from_image(printed(lines))))
    spoken = asked(conversation, question)[1].lower()
    assert all(part in spoken for part in ("take one", "do not take two", "maximum 4"))


def test_a_pack_with_no_directions_gives_no_dose(models):
    pack = printed(["Ibuprofen", "200 mg", "16 tablets"])
    conversation = Conversation(Scene(models, Picture.from_image(pack)))
    assert asked(conversation, "How many should I take?")[0].answer is None


def test_only_a_line_that_follows_carries_on(ask, tmp_path):
    (file := tmp_path / "handbook.pdf").write_bytes(_handbook())
    questions = [("Where do bikes go?", False), ("Are you sure?", True), ("Are you sure?", False)]
    lines = ({"picture": str(file), "question": text, "follows": on} for text, on in questions)
    (batch := tmp_path / "batch").write_text("\n".join(map(json.dumps, lines)))
    first, again, alone = map(json.loads, ask("--batch", batch, "--json")[1].splitlines())
    assert first["page"] == again["page"] == 2 and again["spoken"].startswith("No.")
    assert alone["page"] is None


@pytest.mark.parametrize(
    ("picture", "question", "heard"),
    [
        ("letter.png", "When is my appointment?", "9 February 2024 at ten"),
        ("dialog.png", "What is the error?", "disk is full"),
    ],
)
def test_with_no_model_a_page_still_helps(models, samples, picture, question, heard):
    assert heard in asked(Conversation(Scene(models, load_picture(samples / picture))), question)[1]


def test_an_expiry_is_not_given_for_another_date(models):
    pack = printed(["Ibuprofen 200 mg", "MFG 03/2024", "EXP 03/2029"])
    conversation = Conversation(Scene(models, Picture.from_image(pack)))
    answer, spoken = asked(conversation, "When was it made?")
    assert answer.hedged and "MFG 03/2024" in spoken


def test_how_to_do_something_goes_on_into_the_steps(models):
    texts = ["Folders keep similar apps together. " * 10, "Touch an icon and drag it onto another."]
    facts = [PageStart(2, 2), *map(paragraph, [*[FILLER] * 12, *texts])]
    printout = Printout(Scene(models, decode_picture(_handbook())), facts)
    assert texts[1] in printout.quotations(Question("How do I use folders?"), Stop())[0].text
