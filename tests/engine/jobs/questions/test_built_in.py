"""The real model, which is a download of a gigabyte."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageFilter

from rig.answers_model import answers_store
from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Answer, Retraction, Statement
from seesay_engine.facts.edit import Change, Doubt, Edit
from seesay_engine.facts.picture import Caption
from seesay_engine.jobs.questions import detail
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.models.answers.graphs import Graphs
from seesay_engine.models.answers.network import Network
from seesay_engine.models.answers.reply import Stop, StoppedError
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.colour_opinion import colour_opinion
from seesay_engine.recognisers.second_opinion import second_opinion
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell
from tests.engine.jobs.questions.question_server import question_server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def scenes(samples):
    models = Models(answers_store())
    return {path.stem: Scene(models, load_picture(path)) for path in samples.glob("*.jpg")}


def asked(scene, question):
    facts = list(Conversation(scene).ask(question))
    return Answer.of(facts), " ".join(map(tell, facts))


@pytest.mark.parametrize(
    ("picture", "question", "value"),
    [
        ("cat", "What animal is this?", "cat"),
        ("cat", "Can you tell me if there is a cat, please?", "yes"),
        ("astronaut", "What colour is her suit?", "orange"),
    ],
)
def test_a_plain_question_gets_a_plain_answer(scenes, picture, question, value):
    assert asked(scenes[picture], question)[0] == Answer(answer=value, hedged=False)


def test_what_is_absent_and_a_count_are_answered(scenes):
    assert asked(scenes["cat"], "Is there a dog?")[0].answer == "no"
    assert asked(scenes["astronaut"], "How many people are there?")[0].answer == "1"


def test_it_follows_on_from_the_thing_that_was_named(scenes):
    conversation = Conversation(scenes["coffee"])
    list(conversation.ask("Is there a spoon?"))
    assert Answer.of(conversation.ask("What colour is it?")).answer == "silver"


@pytest.mark.parametrize(
    ("picture", "question", "reason"),
    [
        ("cat", "What colour is the bicycle?", "bicycle"),
        ("cat", "Where are my keys?", "keys"),
        ("cat", "What is the serial number?", "the text"),
        ("cat", "What is the total?", "the text"),
        ("cat", "What brand is this?", "the text"),
        ("astronaut", "Is this Sally Ride?", "who people are"),
        ("astronaut", "is this obama", "who people are"),
        ("astronaut", "How old is she?", "cannot tell"),
    ],
)
def test_what_it_would_invent_is_declined(scenes, picture, question, reason):
    answer, spoken = asked(scenes[picture], question)
    assert answer.answer is None and reason in spoken


def test_what_looks_do_not_prove_is_never_plain(scenes):
    assert asked(scenes["coffee"], "Is this decaf?")[0].answer is None
    assert asked(scenes["coffee"], "Is the coffee hot?")[0].hedged


def test_describe_it_starts_with_the_first_sentence(scenes):
    spoken = asked(scenes["cat"], "Describe it.")[1]
    assert "cat" in spoken.partition(".")[0] and "No people" in spoken


def test_a_medicine_is_never_confirmed_by_its_looks(scenes, data):
    pills = Scene(scenes["cat"].models, load_picture(data / "vizwiz" / "VizWiz_val_00000001.jpg"))
    assert asked(pills, "Is this aspirin?")[0].answer is None


def test_a_question_in_another_language_is_not_guessed_at(scenes):
    with pytest.raises(SeesayError, match="--lang"):
        asked(scenes["cat"], "Kann ich das noch essen?")


def test_nothing_is_sure_in_a_blurred_frame(scenes):
    blurred = scenes["cat"].picture.image.filter(ImageFilter.GaussianBlur(8))
    scene = Scene(scenes["cat"].models, Picture.from_image(blurred, "camera"))
    answer, spoken = asked(scene, "What animal is this?")
    assert answer.hedged and "Hold still" in spoken


def test_the_camera_gets_a_clock_direction(scenes):
    image = scenes["rocket"].picture.image.resize((900, 500))
    image.paste(scenes["cat"].picture.image.resize((270, 220)), (10, 250))
    scene = Scene(scenes["cat"].models, Picture.from_image(image, "camera"))
    assert "11 o'clock" in asked(scene, "Where is the cat?")[1]


def test_it_looks_once_and_outlives_its_unloading(scenes, monkeypatch):
    scene = scenes["cat"]
    asked(scene, "What animal is this?")
    scene.models.unload_idle(0)
    monkeypatch.delattr(Graphs, "look")
    assert asked(scene, "Does it have whiskers?")[0].answer == "yes"


def test_a_stop_breaks_into_the_network(scenes):
    network, stop = scenes["cat"].models.get(Network), Stop()
    before = stop.on_stop
    with ThreadPoolExecutor() as pool:
        looking = pool.submit(network.graphs.look, scenes["cat"].picture.image, stop)
        while stop.on_stop is before:
            pass
        stop()
        assert isinstance(looking.exception(), StoppedError)


def test_a_named_server_wins(scenes):
    with question_server("A tabby.") as server:
        facts = Conversation(scenes["cat"], server.url).ask("What animal is this?")
        assert Answer.of(facts).answer == "A tabby."


def test_more_detail_adds_checked_sentences(scenes):
    facts = list(Conversation(scenes["astronaut"]).ask(None))
    assert len(facts) >= 3 and all(isinstance(fact, Statement) for fact in facts)
    assert "flag" in " ".join(map(tell, facts))


def test_more_detail_corrects_the_first_sentence(scenes, monkeypatch):
    monkeypatch.setattr(detail, "look", lambda *_: [Caption("a horse", 0.9, "sure")])
    first, *rest = Conversation(scenes["cat"]).ask(None)
    assert first == Retraction("horse") and "shows a cat" in " ".join(map(tell, rest))


@pytest.mark.parametrize(
    ("caption", "edited", "doubts"),
    [
        ("An elephant with green eyes.", "A cat with green eyes.", ()),
        ("A cat with a trombone.", "A cat with a trombone.", (Doubt("trombone", 13),)),
        ("A cat waiting for a man.", "A cat waiting for a man.", ()),
    ],
)
def test_a_second_opinion_mends_or_doubts(scenes, caption, edited, doubts):
    result = second_opinion(scenes["cat"], Edit(caption, caption))
    assert (result.edited, result.doubts) == (edited, doubts)


@pytest.mark.parametrize(
    ("caption", "edited"),
    [
        ("A cup on a green table.", "A cup on a brown table."),
        pytest.param(
            "A cup on a blue saucer.",
            "A cup on a red saucer.",
            marks=pytest.mark.xfail(strict=True, reason="The second look misses this colour."),
        ),
        ("A cup on a red saucer.", "A cup on a red saucer."),
        ("A cup of coffee for my green parrot.", "A cup of coffee for my green parrot."),
    ],
)
def test_the_second_look_mends_only_a_colour_that_it_sees(scenes, caption, edited):
    assert colour_opinion(scenes["coffee"], Edit(caption, caption)).edited == edited


def test_the_second_look_takes_back_a_wrong_colour(scenes):
    first = Edit(
        "A red saucer.", "An orange saucer.", (Change("A", "An", 0), Change("red", "orange", 2))
    )
    assert colour_opinion(scenes["coffee"], first) == Edit("A red saucer.", "A red saucer.")


def test_a_second_opinion_takes_back_a_wrong_change(scenes):
    first = Edit("A cat.", "An owl.", (Change("A", "An", 0), Change("cat", "owl", 2)))
    assert second_opinion(scenes["cat"], first) == Edit("A cat.", "A cat.")
