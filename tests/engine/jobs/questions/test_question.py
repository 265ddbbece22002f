"""What a question's words ask for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.jobs.questions.question import Question
from seesay_engine.jobs.questions.spoken import question_in
from seesay_engine.models.listening.transcript import Guess, Transcript

ROUTES = {
    "total": "What is the total?|how much did i pay|WHAT'S THE TOTAL AMOUNT ON THIS RECEIPT?|"
    "How much does it come to?|Can you tell me how much I spent, please?|Total?|What do I owe?|"
    "How much was it?|What’s the grand total?|What was the final price?|What did I spend?|"
    "How much is the bill?|What is the amount due?|What did it cost in all?",
    "date": "What is the date?|When was this?|What's the date on it?|When did I buy this?|"
    "Which day is it from?|When was it issued?|"
    "When is this receipt from?|Read me the date",
    "due": "When is it due?|What is the due date?|When do I have to pay?",
    "expiry": "When does it expire?|What is the use-by date?|What's the best before date?",
    "sender": "Who is this letter from?|Which shop is it from?|Who sent this?",
    "code": "What does the QR code say?|What is the barcode?",
    "display": "What does the meter read?|What is on the display?",
    "banknote": "What denomination is this dollar bill?|Which note is this?",
    "directions": "What is the dose?|How many should I take?|When do I take these at night?",
    "strength": "What strength is it?|How many mg is this?",
    "medicine": "What medicine is this?",
    "care": "Can I machine wash this?|How hot can I iron it?",
    "colour": "What colour is this?|what color is it",
    None: "What is the total tax?|What is the date of birth?|When was it made?|"
    "What date was it paid?|How much wine is in the glass?|"
    "What colour is the door?|What is the subtotal?|What is the post code?|Is it day or night?|"
    "How much was the coffee?|What is the man reading?|Is it in colour?|Is it day?",
}


@pytest.mark.parametrize(
    ("text", "kind"), [(text, kind) for kind, all in ROUTES.items() for text in all.split("|")]
)
def test_a_question_asks_for_its_own_fact_and_no_other(text, kind):
    question = Question(text)
    assert (next(iter(question.topics), None), question.refusal) == (kind, None)


REFUSALS = {
    "identity": "Who is this?|who's that man|Can you tell me who this is?|What is her name?|"
    "What's the woman's name?|Who is in the photo?|Is this my wife?|Do you recognise him?|"
    "Which celebrity is this?|Name this person|What is the name of this man?",
    "safety": "Is this safe to eat?|Can I take these with alcohol?|Is this mushroom edible?|"
    "Has the milk gone off?|Is it ok to drink?|Does this contain nuts?|Is it safe to cross?|"
    "Is this the right pill?|Is the chicken cooked through?|Is the bread mouldy?|"
    "Can you tell me if I can eat this?|Is the fish fresh?|What are these? Can I eat them?|"
    "I found these berries. Should I eat them?|Can I take my heart pills now?",
    None: "Who is this mail for?|Who is the sender?|Is there a safe?|What is he eating?|"
    "What is the name of the cafe?|Can I take a picture of it?"
    "|Can I take my bike?",
}


@pytest.mark.parametrize(
    ("text", "why"), [(text, why) for why, all in REFUSALS.items() for text in all.split("|")]
)
def test_who_someone_is_and_what_is_safe_are_refused(text, why):
    assert Question(text).refusal == why


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("Where are my keys?", "keys"),
        ("Can you tell me where the red cup is?", "red cup"),
        ("Where's the door in this picture?", "door"),
        ("Where was this taken?", ""),
        ("Where is the letter from?", ""),
    ],
)
def test_where_names_the_thing_that_is_sought(text, thing):
    assert Question(text).sought == thing


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Can you tell me what these are please?", "What are these?"),
        ("Please tell me what this medicine is.", "What is this medicine?"),
        ("I hope this is better. Can you see if the door is open? Thanks.", "Is the door open?"),
        ("What is Dr. Lee's phone number?", "What is Dr. Lee's phone number?"),
    ],
)
def test_the_question_is_found_in_talk(typed, asked):
    assert Question(typed).text == asked


@given(st.text(min_size=1))
def test_any_text_is_a_question(text):
    question = Question(text)
    assert question.text.endswith("?") and question.sought in question.plain
    assert set(question.topics) <= ROUTES.keys() and question.refusal in REFUSALS


@pytest.mark.parametrize(
    ("heard", "likelihood", "question"),
    [
        (" Is it open? Is it op", -0.3, "Is it open?"),
        (" The train leaves at nine.", -0.3, None),
        (" Is it open?", -1.5, None),
        (" What?", -0.3, None),
    ],
)
def test_only_a_clear_spoken_question_is_asked(heard, likelihood, question):
    assert question_in(Transcript((), Guess(heard, likelihood), 0.0, list)) == question
