"""HTTP with the question server, which another thread can break off at any moment."""

import json
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.questions import wording as words

_CONNECT_SECONDS = 5
_LARGEST_REPLY = 1 << 20

_FAILURES = (500, 502, 503, 504)


class NotOfferedError(SeesayError):
    """The server works, but has no such thing at this address."""


class Exchange:
    """http.client follows no redirect and no proxy, either of which could send a picture away."""

    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._socket: socket.socket | None = None

    def stop(self) -> None:
        """Wake a read that is waiting. Hanging up also makes the server stop its work."""
        self.stopped.set()
        if connected := self._socket:
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)

    def fetch(self, url: str, request: object, patience: float) -> Any:
        with self._reply(url, request, patience) as reply:
            return json.loads(reply.read(_LARGEST_REPLY))

    def events(self, url: str, request: object, patience: float) -> Iterator[Any]:
        """The server-sent events of a reply. Its closing event is given as None."""
        with self._reply(url, request, patience) as reply:
            if "json" in reply.getheader("Content-Type", ""):  # a server that does not stream
                yield from (json.loads(reply.read(_LARGEST_REPLY)), None)
            while line := reply.readline(_LARGEST_REPLY):
                if line.startswith(b"data:") and (data := line[5:].strip()):
                    yield None if data == b"[DONE]" else json.loads(data)

    @contextmanager
    def _reply(self, url: str, request: object, patience: float) -> Iterator[HTTPResponse]:
        body = None if request is None else json.dumps(request).encode()
        parts = urlsplit(url)
        with closing(_connection(parts.scheme, parts.netloc)) as connection:
            try:
                connection.connect()
            except ssl.SSLError as error:
                raise SeesayError(words.refused(str(error))) from error
            except (OSError, UnicodeError) as error:
                raise SeesayError(words.unreachable(parts.netloc)) from error
            try:
                self._socket = connection.sock
                connection.sock.settimeout(patience)
                if self.stopped.is_set():
                    self.stop()
                headers = {"Content-Type": "application/json"}
                connection.request("POST" if body else "GET", parts.path, body, headers)
                with connection.getresponse() as reply:
                    if reply.status != HTTPStatus.OK:
                        failure = SeesayError if reply.status in _FAILURES else NotOfferedError
                        raise failure(words.refused(_complaint(reply)))
                    yield reply
            except TimeoutError as error:
                raise SeesayError(words.too_slow()) from error
            except (OSError, HTTPException) as error:
                raise SeesayError(words.broke_off()) from error
            except ValueError as error:
                raise NotOfferedError(words.not_the_api()) from error


def _connection(scheme: str, host: str) -> HTTPConnection:
    if scheme != "https":
        return HTTPConnection(host, timeout=_CONNECT_SECONDS)
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return HTTPSConnection(host, timeout=_CONNECT_SECONDS, context=context)


def reason_in(error: Any) -> str:
    """The words in an error object, which each server nests in its own way."""
    while isinstance(error, dict):
        error = error.get("error") or error.get("message") or error.get("detail") or ""
    return " ".join(str(error).split())[:200]


def _complaint(reply: HTTPResponse) -> str:
    status = f"{reply.status} {reply.reason}"
    try:
        return reason_in(json.loads(reply.read(_LARGEST_REPLY))) or status
    except ValueError:
        return status
