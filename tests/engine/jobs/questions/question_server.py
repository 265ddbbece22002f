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

        def do_GET(self):
            self.start(200, "application/json")
            self.wfile.write(
                json.dumps({"data": [{"id": name} for name in script.models]}).encode()
            )

        def do_POST(self):
            script.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            if script.status != 200:
                self.start(script.status, "application/json")
                self.wfile.write(b'{"error": {"message": "images are not supported"}}')
                return
            self.start(200, "text/event-stream")
            for step in script.steps:
                if step is DIE:
                    return
                if step is STALL:
                    script.stalled.set()
                    script.go_on.wait(120)
                    continue
                event = (
                    {"choices": [{"delta": {"content": step}}]} if isinstance(step, str) else step
                )
                self.wfile.write(f"data: {json.dumps(event, ensure_ascii=False)}\n\n".encode())
            self.wfile.write(b"data: [DONE]\n\n")

    with serving(Handler) as script.url:
        try:
            yield script
        finally:
            script.go_on.set()
