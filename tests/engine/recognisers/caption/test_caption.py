import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.models.encoder.encode import encode_picture
from seesay_engine.models.weights import SHIPPED
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.caption.beam import BeamSearch
from seesay_engine.recognisers.caption.caption import caption_of
from seesay_engine.recognisers.caption.captioner import Captioner
from seesay_engine.recognisers.caption.grammar import article, dangles, plural, repeats
from seesay_engine.recognisers.caption.nouns import terms_in
from seesay_engine.recognisers.caption.relations import without
from seesay_engine.recognisers.caption.vocabulary import SPECIAL, Vocabulary
from seesay_engine.scene.scene import Scene

VOCABULARY = Vocabulary([*SPECIAL, *"a the on and knife knives dog dogs table red".split()])


@pytest.mark.parametrize(
    ("name", "names"),
    [("cat", {"cat"}), ("coffee", {"coffee", "espresso"}), ("rocket", {"rocket", "launch"})],
)
def test_a_photograph_is_named(models, samples, name, names):
    assert names & set(
        caption_of(Scene(models, load_picture(samples / f"{name}.jpg"))).text.split()
    )


def test_nothing_is_sure_in_a_flawed_frame(models, samples):
    cat = load_picture(samples / "cat.jpg")
    assert caption_of(Scene(models, cat)).certainty == "sure"
    assert caption_of(Scene(models, cat), doubtful=True).certainty != "sure"


def test_a_noun_that_is_not_in_the_picture_is_kept_out(models, samples):
    captioner = Captioner(SHIPPED / "captioner")
    vector = encode_picture(models, load_picture(samples / "cat.jpg")).vector
    ids = captioner._gru.vocabulary.ids
    bias = captioner.nouns.bias(captioner.nouns.chances(vector))(ids["a"])
    assert bias[ids["cat"]] > 0
    assert max(bias[ids["dog"]], bias[ids["kitchen"]]) < -10


def test_a_count_colour_place_or_finite_verb_that_does_not_fit_is_kept_out(models, samples):
    captioner = Captioner(SHIPPED / "captioner")
    vector = encode_picture(models, load_picture(samples / "coffee.jpg")).vector
    ids = captioner._gru.vocabulary.ids
    after = captioner.nouns.bias(captioner.nouns.chances(vector))
    assert all(after(ids["a"])[ids[word]] < -10 for word in ("three", "purple", "field", "riding"))
    assert all(after(ids["cup"])[ids[word]] < -10 for word in ("is", "sits"))
    assert after(ids["two"])[ids["slices"]] > -10


@pytest.mark.parametrize(
    ("name", "drafted", "said"),
    [
        ("astronaut", "a woman sitting on top of a laptop", "a woman and a laptop"),
        ("astronaut", "a woman flying in a room", "a woman in a room"),
        ("astronaut", "a woman standing next to a flag", "a woman standing next to a flag"),
        ("coffee", "a cup sitting on top of a table", "a cup sitting on top of a table"),
    ],
)
def test_a_relation_is_left_out_unless_it_is_borne_out(models, samples, name, drafted, said):
    nouns, words = Captioner(SHIPPED / "captioner").nouns, drafted.split()
    chances = nouns.chances(encode_picture(models, load_picture(samples / f"{name}.jpg")).vector)
    assert without(words, nouns.doubtful_relations(words, chances)) == said.split()


def test_a_sentence_is_less_true_for_each_doubtful_object(models, samples):
    nouns = Captioner(SHIPPED / "captioner").nouns
    chances = nouns.chances(encode_picture(models, load_picture(samples / "cat.jpg")).vector)
    cat, twice, more = (
        nouns.truth(text.split(), chances)
        for text in ("a cat", "a cat or a kitten", "a cat and a laptop")
    )
    assert cat == twice > -0.2
    assert more < -2


@given(seed=st.integers(0, 10_000))
def test_whatever_a_model_prefers_the_sentence_is_whole(seed):
    chance = np.random.default_rng(seed)

    def step(words, state):
        shares = chance.dirichlet(np.ones(len(VOCABULARY)), len(words))
        return np.log(shares).astype(np.float32), state

    if found := BeamSearch(VOCABULARY).search(step, np.zeros((1, 1), np.float32)):
        words = VOCABULARY.decode(found.ids)
        assert not (dangles(words) or repeats(words) or set(words) & set(SPECIAL))


def test_two_words_for_one_thing_are_a_repeat():
    assert repeats("a tv on top of a television".split())
    assert not repeats("a man and a woman on a couch".split())


def test_a_hot_dog_is_not_a_dog():
    assert terms_in("a dog eats a hot dog".split(), {"dog": 1, "hot dog": 2}) == [(1, 1), (5, 2)]


def test_articles_and_plurals():
    assert [article(word) for word in ("owl", "hourglass", "uniform", "SUV")] == [
        *("an", "an", "a", "an")
    ]
    assert [plural(name) for name in ("grey wolf", "pony", "monkey", "fox", "goose")] == [
        *("grey wolves", "ponies", "monkeys", "foxes", "geese")
    ]
