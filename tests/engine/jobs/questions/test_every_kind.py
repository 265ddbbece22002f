"""No kind of question, about any kind of picture, ends in a traceback or in silence."""

import importlib
import pkgutil

import pytest
from PIL import Image

import seesay_engine
from rig.answers_model import answers_store
from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

QUESTIONS = (
    "Are you sure?|What is this?|What does it say?|What does the sign say?|Sum this up|Describe it"
    "|What is the total?|When does it expire?|What colour is it?|And the one on the left?|Really?"
    "|Which is highest?|Where is the button?|Is there a dog?|Is it 50 mg?|How many are there?"
    "|What is the code?|How many should I take?|Can I wash this?|Who is this?|Is it safe?|Why?|?"
).split("|")
PICTURES = ("cat.jpg", "dialog.png", "receipt.png", "letter.png", "code.png", "black", "dot")


def _answers(models, samples, name):
    drawn = {"black": Image.new("RGB", (300, 200)), "dot": Image.new("RGB", (1, 1), "red")}
    picture = Picture.from_image(drawn[name]) if name in drawn else load_picture(samples / name)
    conversation = Conversation(Scene(models, picture))
    for question in QUESTIONS:
        try:
            yield "".join(map(tell, conversation.ask(question)))
        except ModelMissingError as offer:
            yield str(offer)


@pytest.mark.parametrize("name", PICTURES)
def test_something_is_said_without_the_model(models, samples, name):
    assert all(_answers(models, samples, name))


@pytest.fixture(scope="module")
def with_the_model():
    return Models(answers_store())


@pytest.mark.slow
@pytest.mark.parametrize("name", PICTURES)
def test_something_is_said_with_the_model(with_the_model, samples, name):
    assert all(_answers(with_the_model, samples, name))


def test_every_fact_can_be_told():
    for module in pkgutil.walk_packages(seesay_engine.__path__, "seesay_engine."):
        if module.name.split(".")[1] in ("facts", "recognisers", "reading", "jobs"):
            importlib.import_module(module.name)
    kinds = Fact.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = (kind for kind in kinds if kind.__module__.startswith("seesay_engine"))
    assert [kind for kind in own if tell.dispatch(kind) is tell.dispatch(Fact)] == []
