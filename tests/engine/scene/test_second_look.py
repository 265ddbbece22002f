import pytest

from rig.answers_model import answers_store
from seesay_engine.models.answers.graphs import Graphs
from seesay_engine.models.answers.reply import Reply
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.second_look import checked_sentence
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, SecondLook, second_look


@pytest.fixture(scope="module")
def cat(samples):
    return Scene(Models(answers_store()), load_picture(samples / "cat.jpg"))


def test_without_the_model_there_is_none(models, samples):
    scene = Scene(models, load_picture(samples / "cat.jpg"))
    assert second_look(scene) is None and checked_sentence(scene) is None


@pytest.mark.slow
def test_a_text_past_the_stored_positions_is_read_once_and_spoils_no_other_state(cat, monkeypatch):
    look = second_look(cat)
    text = "The library opens at nine on most days. " * 70 + "A lost key costs 38 pounds."
    assert "38" in look.ask(f"What does a lost key cost?{BRIEFLY}", text=text).text
    monkeypatch.delattr(Graphs, "look")
    assert look.ask(f"What animal is this?{BRIEFLY}").text == "Cat"
    monkeypatch.delattr("seesay_engine.models.answers.network.Network.with_text")
    assert look.ask(f"When does it open?{BRIEFLY}", text=text).text.startswith(("Nine", "9"))


@pytest.mark.slow
def test_tiles_show_the_same_thing(cat):
    assert second_look(cat).ask(f"What animal is this?{BRIEFLY}", tiles=True).text == "Cat"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "checked"),
    [
        ("In this image we can see a cat with green eyes", "A cat with green eyes."),
        ("A cat is playing a trombone", "A cat."),
        ("A cat with a tag that says Felix", "A cat."),
        ("A cat with Barack Obama", "A cat."),
        ("A cat in 1999", "A cat."),
        ("An elephant with green eyes", None),
    ],
)
def test_a_sentence_ends_before_what_is_not_borne_out(cat, monkeypatch, said, checked):
    ask = SecondLook.ask

    def inventing(look, prompt, *rest, **options):
        invented = Reply(said, (1.0,), 0, 0, True)
        return invented if prompt.startswith("Describe") else ask(look, prompt, *rest, **options)

    monkeypatch.setattr(SecondLook, "ask", inventing)
    assert checked_sentence(cat) == checked
