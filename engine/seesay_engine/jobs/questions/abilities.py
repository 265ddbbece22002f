"""What a server says that a model can do, and where it runs. The OpenAI API says neither."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from seesay_engine.jobs.questions.exchange import Exchange, NotOfferedError

_LISTING_SECONDS = 10

_CLOUD, _CLOUD_HOST = re.compile(r"[:-]cloud$", re.I), "ollama.com"


@dataclass(frozen=True)
class Abilities:
    sees: bool | None = None  # None where the server does not say
    thinks: bool = False


def _cloud_host(model: str | None) -> str | None:
    """Where a model runs whose very name says that Ollama passes its questions on."""
    return _CLOUD_HOST if _CLOUD.search(model or "") else None


class Listing:
    """One server's models. A server that fails, rather than has nothing to say, raises."""

    def __init__(self, exchange: Exchange, root: str) -> None:
        self.root = root
        self._exchange, self._base = exchange, root.removesuffix("/v1")

    @property
    def names(self) -> list[str]:
        return list(self._openai)

    def relay(self, model: str) -> str | None:
        """The other machine that the server would pass a picture on to."""
        if host := self._in_ollama(model).get("remote_host"):
            return urlsplit(str(host)).hostname or str(host)
        return _cloud_host(model)

    def abilities(self, model: str) -> Abilities:
        if self._in_ollama(model):
            match self._optional(f"{self._base}/api/show", {"model": model}):
                # llama.cpp before April 2026, which says the same of a model that only hears.
                case {"capabilities": list(able)} if "multimodal" in able:
                    return Abilities(next(self._says_it_sees(model), True))
                case {"capabilities": list(able)}:
                    return Abilities("vision" in able, "thinking" in able)
            return Abilities()
        return Abilities(next(self._says_it_sees(model), None))

    def _says_it_sees(self, model: str) -> Iterator[bool]:
        match self._openai.get(model):  # llama.cpp, with several models
            case {"architecture": {"input_modalities": list(inputs)}}:
                yield "image" in inputs
        match self._lm_studio.get(model):
            case {"type": str(kind)}:
                yield kind == "vlm"
        match self._optional(f"{self._base}/props"):  # llama.cpp, with one
            case {"modalities": {"vision": bool(sees)}}:
                yield sees

    def _in_ollama(self, model: str) -> dict[str, Any]:
        tags = {name.lower(): entry for name, entry in self._ollama.items()}
        return tags.get(model.lower()) or tags.get(f"{model.lower()}:latest", {})

    @cached_property
    def _openai(self) -> dict[str, dict[str, Any]]:
        return self._entries(f"{self.root}/models", "data", "id")

    @cached_property
    def _ollama(self) -> dict[str, dict[str, Any]]:
        return self._entries(f"{self._base}/api/tags", "models", "name")

    @cached_property
    def _lm_studio(self) -> dict[str, dict[str, Any]]:
        return self._entries(f"{self._base}/api/v0/models", "data", "id")

    def _entries(self, url: str, field: str, key: str) -> dict[str, dict[str, Any]]:
        try:
            return {str(entry[key]): entry for entry in self._optional(url)[field]}
        except (KeyError, TypeError):
            return {}

    def _optional(self, url: str, request: object = None) -> Any:
        try:
            return self._exchange.fetch(url, request, _LISTING_SECONDS)
        except NotOfferedError:
            return None
