"""A loopback server in the format of Argos's package index."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from rig.built_packs import metadata
from tests.engine.serving import serving


@dataclass
class Index:
    url: str = ""  # the value for ARGOS_PACKAGE_INDEX
    asked: list[str] = field(default_factory=list)
    cut_after: int | None = None  # hang up after this many bytes of a pack


@contextmanager
def index_server(packs):
    """Serve `packs`, a mapping from (source, target) to the path of an .argosmodel file."""
    index = Index()
    files = {f"/v1/translate-{a}_{b}-1_0.argosmodel": path for (a, b), path in packs.items()}

    def entries():
        for (source, target), name in zip(packs, files, strict=True):
            links = ["ipfs://not-for-us", f"{index.url}/gone.argosmodel", index.url + name]
            entry = metadata(source, target)
            del entry["source_prefix"]
            yield entry | {"links": links, "code": f"translate-{source}_{target}"}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            index.asked.append(self.path)
            if self.path == "/index.json":
                body, end = json.dumps(list(entries())).encode(), None
            elif self.path in files:
                body, end = files[self.path].read_bytes(), index.cut_after
            else:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body[:end])

    with serving(Handler) as index.url:
        yield index
