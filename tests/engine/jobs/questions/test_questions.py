import base64
import io
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Prose
from seesay_engine.jobs.questions import served
from seesay_engine.jobs.questions import server as servers
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.jobs.questions.question import Question
from seesay_engine.jobs.questions.sentences import whole_sentences
from seesay_engine.jobs.questions.server import api_root, remote_host
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.answering import answer
from seesay_engine.telling.narration import Narrator
from tests.engine.jobs.questions.question_server import DIE, STALL, question_server
from tests.engine.serving import dead_address

LETTERS = "abcdefghijklmnopqrst"
PICTURE = Picture.from_image(Image.new("RGB", (3000, 2000), "red"))


def talk(address):
    return Conversation(Scene(Models(), PICTURE), address)


def sentences_of(conversation):
    return (fact.text for fact in conversation.ask("What?") if isinstance(fact, Prose))


def test_a_sentence_is_heard_before_the_answer_ends():
    with question_server("It weighs 3", " kilos. A cat", " sits", STALL, " there.") as server:
        sentences = sentences_of(talk(server.url))
        assert next(sentences) == "It weighs 3 kilos."
        server.go_on.set()
        assert list(sentences) == ["A cat sits there."]


@given(st.sets(st.integers(0, 120)))
def test_sentences_do_not_depend_on_how_the_text_is_cut(cuts):
    text = "<think>Hm. So.</think>Dr. Lee paid 3.50. It is **red**!\n"
    text += "- A cup\n- A *big* spoon\nThat is all."
    edges = [0, *sorted(cuts), len(text)]
    fragments = [text[start:end] for start, end in pairwise(edges)]
    assert list(whole_sentences(fragments)) == [
        "Dr. Lee paid 3.50.",
        "It is red!",
        "A cup",
        "A big spoon",
        "That is all.",
    ]


def test_follow_ups_keep_the_thread_and_the_picture():
    with question_server("Red.") as server:
        conversation = talk(server.url)
        for question in ("Shiny?", "Sure?"):
            list(conversation.ask(question))
    request = server.requests[1]
    first, reply, follow_up = (message["content"] for message in request["messages"])
    assert (request["model"], first[1]["text"], reply, follow_up) == (
        "small-vl",
        "Shiny?",
        "Red.",
        "Sure?",
    )
    sent = base64.b64decode(first[0]["image_url"]["url"].split(",")[1])
    assert Image.open(io.BytesIO(sent)).size == (1536, 1024)


def test_stopping_wakes_a_waiting_answer_and_the_next_question_works():
    with question_server("One. Two is ", STALL, "here.") as server, ThreadPoolExecutor() as pool:
        conversation = talk(server.url)
        sentences = sentences_of(conversation)
        assert next(sentences) == "One."
        rest = pool.submit(list, sentences)
        conversation.stop()
        assert rest.result(60) == []
        server.go_on.set()
        assert list(sentences_of(conversation)) == ["One.", "Two is here."]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (DIE, "stopped before the answer was finished"),
        ({"error": {"message": "out of memory"}}, "refused: out of memory"),
        ({"choices": [{"delta": {}, "finish_reason": "length"}]}, "cut short"),
        ({"choices": 7}, "not in the OpenAI format"),
    ],
)
def test_a_failure_mid_answer_drops_the_half_sentence(fault, message):
    with question_server("It is a bottle. It is safe to ", fault) as server:
        sentences = sentences_of(talk(server.url))
        assert next(sentences) == "It is a bottle."
        with pytest.raises(SeesayError, match=message):
            next(sentences)


@pytest.mark.parametrize(
    ("steps", "options", "message"),
    [
        ((" ",), {}, "gave no answer"),
        ((), {"status": 400}, "images are not supported"),
        ((), {"status": 307}, "refused"),
        ((), {"models": ()}, "lists no model"),
        ((), {"models": ("llama3",)}, "known to see pictures: llama3"),
    ],
)
def test_a_server_that_cannot_answer_gets_a_message(steps, options, message):
    with question_server(*steps, **options) as server, pytest.raises(SeesayError, match=message):
        list(sentences_of(talk(server.url)))
    assert len(server.requests) <= 1


def test_a_slow_server_gets_a_message():
    with question_server(STALL) as server, pytest.raises(SeesayError, match="taking too long"):
        answerer = served.ServerAnswerer(Scene(Models(), PICTURE), None, server.url, None, 0.2)
        list(answerer.answer(Question("What?"), Stop()))


def test_a_model_that_loops_is_cut_off():
    with question_server(*["It is red. "] * 50) as server:
        assert len(list(sentences_of(talk(server.url)))) == 2


def test_an_answer_that_never_ends_is_cut_off():
    with question_server(*(f"It has {a}{b} spots. " for a in LETTERS for b in LETTERS)) as server:
        said = []
        with pytest.raises(SeesayError, match="cut short"):
            said.extend(sentences_of(talk(server.url)))
    assert 100 < len(said) < 200


def test_the_usual_addresses_are_tried_in_turn_and_no_proxy_is_used(monkeypatch, home, samples):
    scene = Scene(Models(Store(home / "models")), load_picture(samples / "cat.jpg"))
    with dead_address() as dead, question_server("Red.") as server:
        monkeypatch.setenv("http_proxy", dead)
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setattr(servers, "USUAL_ADDRESSES", (f"{dead}/v1",))
        with pytest.raises(SeesayError, match="models install answers"):
            list(sentences_of(Conversation(scene)))
        monkeypatch.setattr(servers, "USUAL_ADDRESSES", (f"{dead}/v1", f"{server.url}/v1"))
        assert list(sentences_of(Conversation(scene))) == ["Red."]


@pytest.mark.parametrize(
    ("address", "host"),
    [
        (None, None),
        ("localhost:11434", None),
        ("http://[::1]:8080/v1/", None),
        ("https://pc.example/v1", "pc.example"),
        ("localhost.example", "localhost.example"),
        ("192.0.2.7:1234", "192.0.2.7"),
    ],
)
def test_knows_from_the_address_alone_when_a_picture_would_leave(address, host):
    assert remote_host(address) == host


@pytest.mark.parametrize(
    "address", ["ftp://pc", "http://", "pc:port", "a b", "http://me@pc", "pc/a b"]
)
def test_a_bad_address_is_named(address):
    with pytest.raises(SeesayError, match="not a server's address"):
        api_root(address)


def test_the_user_is_told_before_a_picture_leaves(monkeypatch):
    monkeypatch.setattr(served, "remote_host", lambda _: "pc.example")  # the server is our own
    models = Models()
    with question_server("Red.") as server:
        parts = answer(models, Narrator(models), Conversation(Scene(models, PICTURE), server.url))
        said = (utterance.text for _, utterances in parts for utterance in utterances)
        assert "leave this computer and go to pc.example" in next(said)
        assert not server.requests
        warning, sentence = said
    assert "less certain" in warning and sentence == "Red."
    assert server.requests[0]["messages"][0]["content"][1]["text"] == served.DETAIL


def test_ask_on_the_command_line(seesay, samples):
    with question_server("A cat. It ", "is ", DIE) as server:
        result = seesay("ask", samples / "cat.jpg", "What?", "--server", server.url)
    assert (result.returncode, result.stdout.splitlines()[1:]) == (1, ["A cat."])
    assert "stopped before" in result.stderr
    with dead_address() as dead:
        result = seesay("ask", samples / "cat.jpg", "What?", env={"SEESAY_SERVER": dead})
    assert result.returncode == 1 and "Start Ollama" in result.stderr
