import errno
import hashlib
import json
import os
import random
import ssl
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.models.store.package import Package, RemoteFile
from seesay_engine.models.store.store import Store

CONTENT = random.Random(0).randbytes(2_000_000)
DIGEST = hashlib.sha256(CONTENT).hexdigest()


def quiet(done, total):
    pass


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.ranges else 0
        hub.starts.append(start)
        self.send_response(hub.status or (206 if start else 200))
        self.send_header("Content-Length", str(len(CONTENT) - start))
        self.end_headers()
        self.wfile.write(hub.content[start:])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.content, server.starts, server.ranges, server.status = CONTENT, [], True, None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def package(hub):
    url = f"http://127.0.0.1:{hub.server_port}/weights"
    return Package(
        "toy", lambda: "the toy", "1", (RemoteFile("weights", url, DIGEST, len(CONTENT)),)
    )


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "modèles")


def installed(store, package):
    return (store.folder(package) / "weights").read_bytes() == CONTENT


def test_a_missing_model_says_how_to_get_it_with_and_without_a_network(store, package):
    with pytest.raises(
        ModelMissingError, match=r"models install toy.*models install FOLDER.*/weights"
    ):
        store.folder(package)


def test_install_then_remove(store, package):
    steps = []
    store.install(package, lambda *step: steps.append(step))
    assert installed(store, package)
    assert steps[-1] == (len(CONTENT), len(CONTENT))
    store.remove("toy")
    assert store.names() == []
    assert not list(store.root.rglob("weights"))


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_carries_on(store, package, hub, ranges):
    hub.content, hub.ranges = CONTENT[:1_200_000], ranges
    with pytest.raises(SeesayError, match="stopped"):
        store.install(package, quiet)
    assert store.state("toy") == "missing"
    hub.content = CONTENT
    store.install(package, quiet)
    assert installed(store, package)
    assert (hub.starts[1] > 0) == ranges


def test_a_kill_during_a_download_is_recovered_from(store, package, hub):
    script = f"""
import os, pathlib
from seesay_engine.models.store.package import Package, RemoteFile
from seesay_engine.models.store.store import Store
package = Package("toy", str, "1", ({package.files[0]!r},))
Store(pathlib.Path({str(store.root)!r})).install(package, lambda n, _: n > 1e6 and os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert store.state("toy") == "missing"
    store.install(package, quiet)
    assert installed(store, package)
    assert hub.starts[1] > 0


def test_wrong_bytes_of_the_right_size_are_thrown_away(store, package, hub):
    hub.content = CONTENT[::-1]
    with pytest.raises(SeesayError, match="damaged"):
        store.install(package, quiet)
    hub.content = CONTENT
    store.install(package, quiet)
    assert installed(store, package)


def test_a_refusal_names_its_status(store, package, hub):
    hub.status = 404
    with pytest.raises(SeesayError, match="404"):
        store.install(package, quiet)


def test_a_full_disk_keeps_the_old_model(store, package):
    def fill(source, target):
        (target / "half").write_bytes(b"x")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    store.install(package, quiet)
    with pytest.raises(SeesayError, match="is full"):
        store.install(replace(package, convert=fill), quiet)
    assert installed(store, package)
    assert not list(store.root.rglob("half"))


@pytest.mark.parametrize(
    ("name", "content"),
    [("weights", CONTENT[:99]), ("weights", CONTENT[::-1]), ("manifest.json", b"[]")],
    ids=["cut", "changed", "manifest"],
)
def test_damage_is_noticed_and_installing_mends_it(store, package, name, content):
    store.install(package, quiet)
    (store.root / "toy" / name).write_bytes(content)
    os.utime(store.root / "toy" / name, (1e9, 1e9))
    with pytest.raises(ModelMissingError, match=r"damaged.*models install toy"):
        store.folder(package)
    store.install(package, quiet)
    assert installed(store, package)


def test_a_newer_format_is_not_called_damage(store, package):
    store.install(package, quiet)
    (store.root / "toy/manifest.json").write_text(json.dumps({"format": 2, "name": "toy"}))
    with pytest.raises(ModelMissingError, match="newer Seesay"):
        store.folder(package)


def test_a_folder_is_checked_and_needs_no_network(store, package, hub, tmp_path):
    (tmp_path / "weights").write_bytes(CONTENT[::-1])
    with pytest.raises(SeesayError, match="not the expected file"):
        store.install(package, quiet, tmp_path)
    (tmp_path / "weights").write_bytes(CONTENT)
    store.install(package, quiet, tmp_path)
    assert installed(store, package)
    assert hub.starts == []


def test_remove_takes_only_names_in_the_store(store, package):
    store.install(package, quiet)
    with pytest.raises(SeesayError, match="No model named"):
        store.remove("..")
    assert installed(store, package)


def test_remove_takes_an_unfinished_download_too(store, package):
    def interrupt(_done, _total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.install(package, interrupt)
    assert any(path.stat().st_size for path in store.root.glob(".downloads/*/*"))
    store.remove(package.name)
    assert not any(path.stat().st_size for path in store.root.rglob("*") if path.is_file())


@pytest.mark.skipif(sys.platform != "linux", reason="SSL_CERT_FILE names Linux's store")
def test_a_download_trusts_what_the_system_trusts(store, package, hub, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=proxy -addext".split()
    request += ["subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(request, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    hub.socket = context.wrap_socket(hub.socket, server_side=True)
    files = (replace(file, url=file.url.replace("http:", "https:")) for file in package.files)
    package = replace(package, files=tuple(files))
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SeesayError, match="stopped"):
        store.install(package, quiet)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    store.install(package, quiet)
    assert store.is_current(package)
