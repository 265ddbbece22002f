import pytest

from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.caption.caption import SURE
from seesay_engine.recognisers.caption.captioner import Captioner, Draft
from seesay_engine.recognisers.caption.choice import choose
from seesay_engine.recognisers.caption.concepts import Sighting
from seesay_training.lexicon import read_concepts

CONCEPTS = {concept.name: concept for concept in read_concepts()}


@pytest.fixture(scope="module")
def chosen():
    captioner = Captioner(SHIPPED / "captioner")

    def of(sentence, best, rival, *, familiarity=0.1):
        (name, chance), (other, other_chance) = best, rival
        seen = Sighting(CONCEPTS[name], chance, chance, familiarity, CONCEPTS[other], other_chance)
        return choose(captioner, Draft(sentence.split(), -0.55, 0.8, 0.8, 0.0, seen), 0.9)

    return of


def test_a_close_call_gives_both_names_and_is_never_sure(chosen):
    text, confidence = chosen("a bird on a leaf", ("moth", 0.55), ("butterfly", 0.45))
    assert text == "a moth or a butterfly"
    assert confidence < SURE


@pytest.mark.parametrize(
    ("best", "rival"),
    [
        (("bee", 0.4), ("bumblebee", 0.5)),
        (("basket", 0.5), ("kitten", 0.4)),
        (("moth", 0.8), ("butterfly", 0.1)),
    ],
)
def test_only_a_real_alternative_is_offered(chosen, best, rival):
    assert chosen("a bird on a leaf", best, rival)[0] == f"a {best[0]}"


def test_a_pill_bottle_is_more_than_a_bottle(chosen):
    assert chosen("a bottle on a table", ("pill bottle", 0.9), ("jar", 0.02))[0] == "a pill bottle"


@pytest.mark.parametrize(
    ("sentence", "name"), [("a bottle of water", "water bottle"), ("an apple", "green apple")]
)
def test_a_sentence_that_names_the_thing_is_kept(chosen, sentence, name):
    assert chosen(sentence, (name, 0.9), ("jar", 0.02))[0] == sentence


@pytest.mark.parametrize("name", ["newfoundland dog", "costume"])
def test_a_fluent_sentence_is_hedged_if_the_bank_is_lost(name):
    seen = Sighting(CONCEPTS[name], 0.15, 0.3, 1.1, CONCEPTS["skunk"], 0.1)
    draft = Draft("a dog wearing a hat".split(), -0.4, 0.9, 0.9, 0.0, seen)
    text, confidence = choose(Captioner(SHIPPED / "captioner"), draft, 0.95)
    assert text == "a dog wearing a hat"
    assert confidence < SURE


def test_a_familiar_scene_keeps_its_sentence(chosen):
    sentence = "a bird on a leaf"
    assert chosen(sentence, ("moth", 0.55), ("butterfly", 0.45), familiarity=3)[0] == sentence
