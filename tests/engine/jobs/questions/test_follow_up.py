import pytest

from seesay_engine.jobs.questions.follow_up import Turn, standing_alone
from seesay_engine.jobs.questions.question import Question


@pytest.mark.parametrize(
    "talk",
    [
        "What animal is this?|zebra|What colour is it?|What colour is the zebra?",
        "What is this?|a dog lying on the grass|Is it asleep?|Is the dog asleep?",
        "What animal is this?|cat|What colour are its eyes?|What colour are the cat's eyes?",
        "Is there a bus?|yes|What colour is it?|What colour is the bus?",
        "What is the man holding?|frisbee|Is he smiling?|Is the man smiling?",
        "When is my appointment?|3 May|Where is it?|Where is the appointment?",
        "What colour is the car on the right?|red|And the one on the left?"
        "|What colour is the car on the left?",
        "What animal is on the right?|dog|And the one on the left?|What animal is on the left?",
        "What colour is the cup?|white|What about the saucer?|What colour is the saucer?",
        "What is the cat doing?|sleeping|And the dog?|What is the dog doing?",
        "How many dogs are there?|2|And cats?|How many cats are there?",
        "What was the revenue in 2021?|12|And in 2020?|What was the revenue in 2020?",
        "What is the total?|4.20|And what is the date?|What is the date?",
        "What animal is this?|cat|What time is it?|What time is it?",
        "What is the shop called?|Elm|What does it say?|What does it say?",
        "What is the fee?|20|When is it due?|When is it due?",
        "What animal is this?|cat|Are you sure?|What animal is this?",
    ],
)
def test_a_question_is_made_to_stand_alone(models, talk):
    before, answer, asked, meant = talk.split("|")
    assert standing_alone(models, Question(asked), Turn(Question(before), answer)).text == meant
