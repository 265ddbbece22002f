import random

import pytest
from pycocoevalcap.cider.cider import Cider as TheirCider

from seesay_training.cider import Cider
from seesay_training.scores import names_wrong_object, wrong_object_rates


def test_the_reward_equals_pycocoevalcap():
    chance = random.Random(0)
    pictures = [
        [chance.choices(range(9), k=chance.randint(2, 12)) for _ in range(5)] for _ in range(30)
    ]
    texts = {index: [" ".join(map(str, ids)) for ids in own] for index, own in enumerate(pictures)}
    _, expected = TheirCider().compute_score(
        {key: own[1:] for key, own in texts.items()}, {key: own[:1] for key, own in texts.items()}
    )
    cider = Cider([own[1:] for own in pictures])
    assert [cider.scores(own[:1], own[1:])[0] for own in pictures] == pytest.approx(list(expected))


def test_generous_synonyms_forgive_a_truck_for_a_car_but_no_dog():
    others = ["A car on a road."]
    assert names_wrong_object("A truck on a road", others)
    assert not names_wrong_object("A truck on a road", others, generous=True)
    assert names_wrong_object("A dog on a road", others, generous=True)


@pytest.mark.parametrize(
    ("caption", "other", "wrong"),
    [
        ("two puppies on a sofa", "A dog on a couch.", False),
        ("a dog", "A hot dog.", True),
        ("a bear", "A teddy bear.", True),
        ("a meadow", "A cow.", False),
    ],
)
def test_wrong_objects(caption, other, wrong):
    assert names_wrong_object(caption, [other]) == wrong


def test_we_and_people_face_the_same_four_others():
    assert wrong_object_rates(["a dog and a ball"], [["a dog with a ball", *["a dog"] * 4]]) == (
        0.2,
        0.2,
    )
