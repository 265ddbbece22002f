"""Answers that need no further model."""

import json

import pytest
from PIL import Image

from rig.pages.labels import printed
from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.answer import Answer
from seesay_engine.facts.reading import Word
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.jobs.questions.lookup import look_up
from seesay_engine.jobs.questions.question import Question
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.chart.chart import ABOUT, ChartValues
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell
from tests.engine.jobs.questions.question_server import question_server

RECEIPT = [
    *("HARBOUR BAKERY", "12 Quay Street", "Receipt no: 4471", "Date: 23/05/2024"),
    *("Rye loaf        4.20", "Lemon tart      8.20", "TOTAL          12.40"),
    *("Cash           20.00", "Change          7.60", "Thank you"),
]


@pytest.fixture(scope="module")
def receipt(models):
    return Scene(models, Picture.from_image(printed(RECEIPT, "DejaVuSansMono.ttf")))


@pytest.fixture(scope="module")
def cat(models, samples):
    return Scene(models, load_picture(samples / "cat.jpg"))


def asked(scene, question, *server):
    facts = list(Conversation(scene, *server).ask(question))
    return Answer.of(facts), " ".join(map(tell, facts))


@pytest.mark.parametrize(
    ("question", "value", "heard"),
    [
        ("How much did I pay?", "12.40", "12.40"),
        ("When was this?", "2024-05-23", "May"),
        ("How much was the lemon tart?", "8.20", "Lemon tart"),
        ("What is the change?", "7.60", "Change"),
        ("Where is the change?", "left", "near the bottom"),
    ],
)
def test_a_receipt_answers_for_itself(receipt, question, value, heard):
    answer, spoken = asked(receipt, question)
    assert answer.answer == value and heard in spoken


def test_no_figure_of_a_receipt_is_read_twice(receipt):
    assert text_of(look(receipt, "read")).split() == " ".join(RECEIPT).split()


def test_what_it_says_is_read_and_a_narrower_question_is_hedged(receipt):
    answer, spoken = asked(receipt, "What does it say?")
    assert "Quay Street" in spoken and "Thank you" in answer.answer
    assert not answer.hedged
    answer, spoken = asked(receipt, "What does the stamp say?")
    assert answer.hedged and spoken.startswith("I am not sure")


@pytest.mark.parametrize("question", ["When does it expire?", "What is the password?"])
def test_what_is_not_on_the_page_is_declined_in_one_sentence_with_no_download(receipt, question):
    answer, spoken = asked(receipt, question)
    assert (answer.answer, spoken) == (None, "I do not find that in the text.")


def test_without_a_model_the_line_is_quoted(receipt):
    answer, spoken = asked(receipt, "What does a rye bread cost?")
    assert answer.hedged and "Rye loaf 4.20" in answer.quote and "4.20" in spoken


def test_what_it_is_gets_the_description(receipt):
    answer, spoken = asked(receipt, "Can you tell me what this is?")
    assert answer.answer == "receipt" and "12.40" in spoken


def test_a_covered_camera_is_named(models):
    scene = Scene(models, Picture.from_image(Image.new("RGB", (200, 200)), "camera"))
    answer, spoken = asked(scene, "Is the door open?")
    assert answer.answer is None and "cover" in spoken


def test_the_model_is_offered_only_when_it_is_needed(cat):
    assert "brown" in asked(cat, "What colour is it?")[0].answer
    with pytest.raises(ModelMissingError) as missing:
        asked(cat, "Is it asleep?")
    assert missing.value.name == "answers"


def test_a_named_server_gets_neither_a_known_fact_nor_a_refused_question(receipt):
    with question_server("Paper.") as server:
        assert asked(receipt, "What is the date?", server.url)[0].answer == "2024-05-23"
        assert "pharmacist" in asked(receipt, "Is it safe to eat?", server.url)[1]
        assert "who people are" in asked(receipt, "Who is this?", server.url)[1]
        assert not server.requests
        assert asked(receipt, "What is it made of?", server.url)[0].answer == "Paper."


PAGE = [
    Table((("Town", "2022", "2023"), ("North Bay", "14", "17"), ("South Bay", "", "9"))),
    Field("Date of birth", "1 May 1980"),
    Field("Home phone", "555 0101"),
    Field("Work phone", "555 0102"),
    Field("Fee", "80", words=(Word("80", Box(0, 0, 1, 1), unsure=True),)),
    Field("Deposit", "50", words=(Word("50", Box(0, 0, 1, 1), struck=True),)),
    ChartValues((("Month", "Rain"), ("June", f"{ABOUT}40"))),
    Table((("Oat", "milk", "", "2.10"), ("Eggs", "", "2", "5.00")), heading_rows=0),
    Tick("Smoker", ticked=False),
]


@pytest.mark.parametrize(
    ("question", "value", "hedged"),
    [
        ("What is the value for North Bay in 2023?", "17", False),
        ("What was South Bay in 2022?", "", True),
        ("Read the row for North Bay", "14; 17", False),
        ("What is my date of birth?", "1 May 1980", False),
        ("What is the work phone number?", "555 0102", False),
        ("What is the phone number?", "555 0101; 555 0102", True),
        ("What is the fee?", "80", True),
        ("What is the deposit?", "50", True),
        ("How much rain in June?", "40", True),
        ("How much was the oat milk?", "2.10", False),
        ("How much were the eggs?", "2, 5.00", True),
        ("Is smoker ticked?", "no", False),
        ("What is North Bay in 2024?", None, True),
        ("What is East Bay in 2023?", None, True),
        ("What is the late fee?", None, True),
        ("Is the fee 80?", None, True),
    ],
)
def test_cells_fields_and_ticks_are_found_by_their_labels(question, value, hedged):
    found = look_up(PAGE, Question(question), doubtful=False)
    assert (Answer.of(found).answer, Answer.of(found).hedged) == (value, hedged)


def test_a_batch_goes_on_after_a_failure(ask, samples, tmp_path):
    lines = [
        {"picture": str(samples / "cat.jpg"), "question": "Who is this?"},
        {"picture": "absent.jpg", "question": "What is this?"},
        {"picture": str(samples / "cat.jpg"), "caption": "A cat"},
        {"picture": str(samples / "cat.jpg"), "question": " "},
        {"Picture": str(samples / "cat.jpg"), "Question": "What colour is it?"},
    ]
    (batch := tmp_path / "questions.jsonl").write_text("\r\n".join(map(json.dumps, lines)))
    status, said, _ = ask("--batch", batch, "--json")
    refused, absent, bad, empty, colour = map(json.loads, said.splitlines())
    assert list(refused) == [
        "source",
        "question",
        "answer",
        "hedged",
        "quote",
        "page",
        "spoken",
        "ms",
    ]
    assert (status, refused["answer"], absent["source"]) == (1, None, "absent.jpg")
    assert '"question"' in bad["error"] and "Ask a question" in empty["error"]
    assert "brown" in colour["answer"]


def test_a_question_that_cannot_be_translated_is_not_guessed_at(ask, samples):
    status, _, errors = ask(samples / "cat.jpg", "Kann ich das noch essen?", "--lang", "de")
    assert status == 1 and "models install de" in errors
