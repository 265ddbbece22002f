"""Finds the server to ask. Only this machine is tried unless the user names another."""

import ipaddress
import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.abilities import Listing
from seesay_engine.jobs.questions.exchange import Exchange

# Ollama, LM Studio, llama.cpp and transformers serve.
USUAL_ADDRESSES = tuple(f"http://127.0.0.1:{port}/v1" for port in (11434, 1234, 8080, 8000))

# For servers that do not say which models can see.
_SEES = re.compile(r"vl|vision|llava|moondream|gemma-?[3-9]|minicpm-?v|pixtral|idefics", re.I)


@dataclass(frozen=True)
class Server:
    address: str  # ends with the API's root, such as /v1
    model: str
    thinks: bool = False
    relay: str | None = None  # the machine that it passes pictures on to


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


def named_model(model: str | None = None) -> str | None:
    """The model that the user named, here or in SEESAY_SERVER_MODEL."""
    return (model or os.environ.get("SEESAY_SERVER_MODEL", "")).strip() or None


def find_server(exchange: Exchange, address: str | None, model: str | None) -> Server | None:
    """The named server or model, or else the first on this machine that can see, if any."""
    named, model = named_address(address), named_model(model)
    listings = [Listing(exchange, root) for root in ((named,) if named else USUAL_ADDRESSES)]
    if model:
        if not (named or (listings := list(filter(_lists_models, listings)))):
            raise SeesayError(words.no_server())
        listing = next((each for each in listings if model in each.names), listings[0])
        able = listing.abilities(model)
        if able.sees is False:
            raise SeesayError(words.cannot_see(model))
        return Server(listing.root, model, able.thinks, listing.relay(model))
    for listing in listings:
        try:
            return _first_that_sees(listing)
        except SeesayError:
            if named:
                raise
    return None


def _first_that_sees(listing: Listing) -> Server:
    if not listing.names:
        raise SeesayError(words.no_model(listing.root))
    local = [name for name in listing.names if not listing.relay(name)]
    for name in local:
        able = listing.abilities(name)
        if _SEES.search(name) if able.sees is None else able.sees:
            return Server(listing.root, name, able.thinks)
    # A model that cannot see may be given the question alone, and would make its answer up.
    raise SeesayError(words.no_seeing_model(local) if local else words.only_cloud(listing.names))


def _lists_models(listing: Listing) -> bool:
    try:
        return bool(listing.names)
    except SeesayError:
        return False
