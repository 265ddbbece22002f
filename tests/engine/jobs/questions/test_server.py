"""The choice of a server's model, and what is asked of it."""

import pytest

from seesay_engine.jobs.questions import server as servers
from tests.engine.jobs.questions.question_server import ollama, question_server

SEES, BLIND = {"capabilities": ["completion", "vision"]}, {"capabilities": ["completion"]}
THINKS = {"capabilities": ["completion", "vision", "thinking"]}
MULTIMODAL = {"capabilities": ["completion", "multimodal"]}
CLOUD = SEES | {"remote_host": "https://ollama.com:443"}
CLOUDS = [
    ollama(**{"qwen3-vl:235b-cloud": CLOUD}),
    ollama(**{"my-vl:latest": CLOUD}),  # a copy under another name
    {"models": ("gemma3:cloud",)},  # behind a proxy that hides Ollama's own API
    {"models": ("Qwen3-VL:235B-Cloud",)},
]


@pytest.fixture
def ask_at(ask, samples, monkeypatch):
    def run(server, *options):
        monkeypatch.setattr(servers, "USUAL_ADDRESSES", (f"{server.url}/v1",))
        return ask(samples / "cat.jpg", "Is it asleep?", *options)

    return run


@pytest.mark.parametrize("options", CLOUDS)
@pytest.mark.parametrize("named", [False, True])
def test_a_cloud_model_is_never_picked_unasked(ask_at, options, named):
    with question_server("No.", **options) as server:
        status, _, errors = ask_at(server, *(["--server", server.url] if named else []))
    assert (status, server.requests) == (1, [])
    assert not named or "runs on another computer" in errors


def test_a_model_on_this_computer_is_picked_past_a_cloud_one(ask_at):
    with question_server("No.", **ollama(**{"a-vl": CLOUD, "b-vl": SEES})) as server:
        _, said, _ = ask_at(server)
    assert server.requests[0]["model"] == "b-vl" and "leave" not in said


def test_nothing_is_sent_when_ollama_fails_to_say_where_a_model_runs(ask_at):
    with question_server("No.", models=("my-vl",), says={"/api/tags": 500}) as server:
        assert (ask_at(server)[0], server.requests) == (1, [])


@pytest.mark.parametrize("options", CLOUDS)
@pytest.mark.parametrize("named", [False, True])
def test_a_named_cloud_model_is_a_remote_server(ask_at, options, named):
    model = options["models"][0].removesuffix(":latest")
    with question_server("No.", **options) as server:
        _, said, _ = ask_at(server, "--model", model, *(["--server", server.url] if named else []))
    assert said.startswith("The picture will leave this computer and go to ollama.com.")
    assert said.endswith("No.\n")


@pytest.mark.parametrize(
    "options",
    [
        ollama(**{"gemma3:1b": BLIND, "mistral": SEES}),
        ollama(**{"gemma3:1b": BLIND, "mistral": MULTIMODAL}),  # an older llama.cpp
        {  # LM Studio
            "models": ("gemma3:1b", "mistral"),
            "says": {
                "/api/v0/models": {
                    "data": [{"id": "gemma3:1b", "type": "llm"}, {"id": "mistral", "type": "vlm"}]
                }
            },
        },
        {"models": ("mistral",), "says": {"/props": {"modalities": {"vision": True}}}},
        {  # llama.cpp with several models
            "says": {
                "/v1/models": {
                    "data": [
                        {"id": "gemma3:1b", "architecture": {"input_modalities": ["text"]}},
                        {"id": "mistral", "architecture": {"input_modalities": ["text", "image"]}},
                    ]
                }
            }
        },
    ],
)
def test_the_server_is_believed_over_a_models_name(ask_at, options):
    with question_server("No.", **options) as server:
        ask_at(server)
    assert [request["model"] for request in server.requests] == ["mistral"]


def test_a_multimodal_model_that_only_hears_is_not_asked(ask_at):
    options = ollama(ultravox=MULTIMODAL)
    options["says"]["/props"] = {"modalities": {"vision": False, "audio": True}}
    with question_server("No.", **options) as server:
        assert (ask_at(server, "--model", "ultravox")[0], server.requests) == (1, [])


def test_a_named_model_that_cannot_see_is_not_asked(ask_at):
    with question_server("No.", **ollama(llama=BLIND)) as server:
        _, _, errors = ask_at(server, "--model", "llama")
    assert not server.requests and "cannot see" in errors


@pytest.mark.parametrize(
    "options",
    [ollama(vl=THINKS), ollama(vl=THINKS) | {"can_stop_thinking": False}, {"models": ("vl",)}],
)
def test_a_model_that_thinks_gets_to_answer(ask_at, options):
    with question_server("No.", thoughts=900, **options) as server:
        status, said, _ = ask_at(server)
    assert status == 0 and said.endswith("No.\n") and "Hm" not in said
    # Other servers refuse this field, for a model that does not think.
    assert ("reasoning_effort" in server.requests[0]) == ("says" in options)
