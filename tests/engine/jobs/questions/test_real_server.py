import socket
import subprocess
import sys
import time

import pytest

from seesay_engine.facts.answer import Answer
from seesay_engine.jobs.questions.question import Question
from seesay_engine.jobs.questions.served import ServerAnswerer
from seesay_engine.models.answers.reply import Stop
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture
def real_server(tmp_path):
    pytest.importorskip("uvicorn", reason="transformers[serving] is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path / "server.log"
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with (
        log.open("wb") as output,
        subprocess.Popen([*command, *options], stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + 600
            while b"Uvicorn running" not in log.read_bytes():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.5)
            yield f"127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.mark.slow
def test_a_real_model_answers_and_follows_up(real_server, models, samples):
    scene = Scene(models, load_picture(samples / "cat.jpg"))
    server = ServerAnswerer(scene, None, real_server, MODEL, patience=600)
    first = Answer.of(server.answer(Question("What animal is this?"), Stop()))
    assert "cat" in first.answer.lower()
    follow_up = Answer.of(server.answer(Question("What colour are its eyes?"), Stop())).answer
    assert any(colour in follow_up.lower() for colour in ("green", "yellow", "brown"))
