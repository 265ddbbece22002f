import pytest

from seesay_engine.facts.edit import Edit
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.second_look import is_there
from seesay_engine.recognisers.second_opinion import second_opinion
from seesay_engine.recognisers.things import things_in
from seesay_engine.scene.scene import Scene


@pytest.mark.parametrize(
    ("sentence", "things"),
    [
        ("a man riding an old unicycle on the grass", ["a man", "a unicycle", "grass"]),
        ("a group of zebras stands by a fire hydrant", ["zebras", "a fire hydrant"]),
        ("a black and white photo of a hot dog", ["a hot dog"]),
        ("is the door open", ["a door"]),
        ("the cat is asleep", ["a cat"]),
    ],
)
def test_things_are_found_whether_known_or_not(models, sentence, things):
    assert [thing.some for thing in things_in(models, sentence.split())] == things


def test_without_the_model_nothing_is_confirmed_or_refuted(models, samples):
    scene, edit = Scene(models, load_picture(samples / "cat.jpg")), Edit("A dog.", "A dog.")
    assert is_there(scene, "dog") is None and second_opinion(scene, edit) == edit
