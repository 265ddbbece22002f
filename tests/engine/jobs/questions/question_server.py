"""A loopback server that speaks the OpenAI chat API from a script, faults included."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from tests.engine.serving import serving

STALL = object()  # wait until `Script.go_on` is set
DIE = object()  # hang up


@dataclass
class Script:
    steps: tuple  # fragments of text, whole events, STALL or DIE
    models: tuple = ("text-only", "small-vl")
    status: int = 200
    # What its own API says, by path, or for Ollama's /api/show by model. A number is a status.
    says: dict = field(default_factory=dict)
    thoughts: int = 0  # tokens that come before the answer
    can_stop_thinking: bool = True
    url: str = ""
    requests: list = field(default_factory=list)
    stalled: threading.Event = field(default_factory=threading.Event)
    go_on: threading.Event = field(default_factory=threading.Event)


@contextmanager
def question_server(*steps, **options):
    script = Script(steps, **options)

    class Handler(BaseHTTPRequestHandler):
        def start(self, status, kind):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Location", f"{script.url}/elsewhere")
            self.end_headers()

        def reply(self, body):
            self.start(body if isinstance(body, int) else 200, "application/json")
            self.wfile.write(json.dumps(body).encode())

        def send(self, event):
            self.wfile.write(f"data: {json.dumps(event, ensure_ascii=False)}\n\n".encode())

        def do_GET(self):
            listing = {"/v1/models": {"data": [{"id": name} for name in script.models]}}
            self.reply((listing | script.says).get(self.path, 404))

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path == "/api/show":
                self.reply(script.says.get(request["model"], 404))
                return
            script.requests.append(request)
            if script.status != 200:
                self.start(script.status, "application/json")
                self.wfile.write(b'{"error": {"message": "images are not supported"}}')
                return
            self.start(200, "text/event-stream")
            if not (script.can_stop_thinking and request.get("reasoning_effort") == "none"):
                for spent in range(script.thoughts):
                    if spent == request.get("max_tokens"):
                        self.send({"choices": [{"delta": {}, "finish_reason": "length"}]})
                        return
                    self.send({"choices": [{"delta": {"content": "", "reasoning": "Hm"}}]})
            for step in script.steps:
                if step is DIE:
                    return
                if step is STALL:
                    script.stalled.set()
                    script.go_on.wait(120)
                    continue
                text = {"choices": [{"delta": {"content": step}}]}
                self.send(text if isinstance(step, str) else step)
            self.wfile.write(b"data: [DONE]\n\n")

    with serving(Handler) as script.url:
        try:
            yield script
        finally:
            script.go_on.set()


def ollama(**models):
    """Options for a server like Ollama's, from what /api/show says of each model."""
    tags = [
        {"name": name} | {key: shown[key] for key in shown.keys() & {"remote_host"}}
        for name, shown in models.items()
    ]
    return {"models": tuple(models), "says": {"/api/tags": {"models": tags}} | models}
