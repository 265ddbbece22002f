"""A server on this computer that answers as Open Food Facts' documents say it does."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BEANS = "5012345678900"
_PRODUCT = {"product_name": "Baked beans", "brands": "Harbour, Other", "quantity": "415 g"}


class FoodFacts(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked = []  # each request's path and headers
        self.reply = None  # a status and a body, in place of the usual ones
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, dict(self.headers)))
        known = self.path.startswith(f"/api/v3/product/{BEANS}?")
        found = {"status": "success", "result": {"id": "product_found"}, "product": _PRODUCT}
        body = found if known else {"status": "failure", "result": {"id": "product_not_found"}}
        status, data = self.server.reply or (200 if known else 404, json.dumps(body).encode())
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_given):
        pass
