"""Ollama itself, holding only a name for a model on another server, which is the test's own."""

import os
import shutil
import socket
import subprocess

import pytest

from rig.desktop.session import wait_for
from seesay_engine.jobs.questions.exchange import Exchange
from seesay_engine.jobs.questions.server import Server, find_server
from tests.engine.jobs.questions.question_server import question_server


@pytest.fixture
def ollama(tmp_path):
    if not (program := shutil.which("ollama")):
        pytest.skip("Ollama is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"http://127.0.0.1:{free.getsockname()[1]}"
    log = tmp_path / "ollama.log"
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "OLLAMA_HOST": address}
    with (
        log.open("wb") as output,
        subprocess.Popen([program, "serve"], env=env, stdout=output, stderr=output) as server,
    ):
        try:
            wait_for(lambda: b"Listening on" in log.read_bytes(), explain=log.read_text)
            yield address
        finally:
            server.kill()


@pytest.mark.slow
def test_ollama_says_where_a_model_runs_and_what_it_can_do(ollama, ask, samples):
    with question_server("No.") as elsewhere:
        able = {"capabilities": ["completion", "vision", "thinking"]}
        model = {"model": "my-vl", "from": "theirs", "remote_host": elsewhere.url, "info": able}
        Exchange().fetch(f"{ollama}/api/create", model | {"stream": False}, 60)
        status, _, errors = ask(samples / "cat.jpg", "Is it asleep?", "--server", ollama)
        assert status == 1 and "runs on another computer" in errors and not elsewhere.requests
    named = find_server(Exchange(), ollama, "my-vl")
    assert named == Server(f"{ollama}/v1", "my-vl", thinks=True, relay="127.0.0.1")
