"""Finds the server to ask. Only this machine is tried unless the user names another."""

import ipaddress
import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.exchange import Exchange

# Ollama, LM Studio, llama.cpp and transformers serve.
USUAL_ADDRESSES = tuple(f"http://127.0.0.1:{port}/v1" for port in (11434, 1234, 8080, 8000))

_LISTING_SECONDS = 10
# The API does not say which models can see, but their names mostly do.
_SEES = re.compile(r"vl|vision|llava|moondream|gemma-?[3-9]|minicpm-?v|pixtral|idefics", re.I)


@dataclass(frozen=True)
class Server:
    address: str  # ends with the API's root, such as /v1
    model: str


def api_root(address: str) -> str:
    """Complete what a user typed, such as localhost:11434. A bad address is a SeesayError."""
    typed = address.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not re.fullmatch(r"[\w.:\[\]-]+(/[!-~]*)?", parts.netloc + parts.path):
        raise SeesayError(words.bad_address(address))
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc}{path or '/v1'}"


def named_address(address: str | None = None) -> str | None:
    """The server that the user named, here or in SEESAY_SERVER."""
    named = address or os.environ.get("SEESAY_SERVER")
    return api_root(named) if named else None


def remote_host(address: str | None = None) -> str | None:
    """The other machine that pictures would go to, or None if they would stay on this one."""
    host = urlsplit(named_address(address) or "").hostname
    if host in (None, "localhost"):
        return None
    try:
        return None if ipaddress.ip_address(host or "").is_loopback else host
    except ValueError:
        return host


def find_server(exchange: Exchange, address: str | None, model: str | None) -> Server:
    """The named server, or the first usual one with a model that can see."""
    named = named_address(address)
    model = model or os.environ.get("SEESAY_SERVER_MODEL")
    if named and model:
        return Server(named, model)
    found = [
        Server(root, name)
        for root in ((named,) if named else USUAL_ADDRESSES)
        for name in _models_at(exchange, root, must_answer=bool(named))
    ]
    if not found:
        raise SeesayError(words.no_model(named) if named else words.no_server())
    if model:
        return next(
            (each for each in found if each.model == model), Server(found[0].address, model)
        )
    if seeing := [each for each in found if _SEES.search(each.model)]:
        return seeing[0]
    # A model that cannot see may be given the question alone, and would make its answer up.
    raise SeesayError(words.no_seeing_model([each.model for each in found]))


def _models_at(exchange: Exchange, root: str, *, must_answer: bool) -> list[str]:
    try:
        return [
            str(entry["id"]) for entry in exchange.get(f"{root}/models", _LISTING_SECONDS)["data"]
        ]
    except SeesayError:
        if must_answer:
            raise
        return []
    except (KeyError, TypeError):
        return []
