"""A thread of questions about one picture."""

import base64
import io
import time
from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Any

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.exchange import Exchange, reason_in
from seesay_engine.jobs.questions.sentences import whole_sentences
from seesay_engine.jobs.questions.server import Server, find_server, remote_host
from seesay_engine.pictures.picture import Picture

# Models are prompted in English, whatever the listener's language.
DETAIL = "Describe this picture in detail. Say only what can be seen."

_LONGEST_SIDE = 1536
_LONGEST_QUESTION = 4000
_LONGEST_ANSWER = 600  # tokens
_REMEMBERED_TURNS = 8


class Conversation:
    """Making one does no work. Keep it for follow-ups, and make a new one for a new picture.

    `address` and `model` default to SEESAY_SERVER and SEESAY_SERVER_MODEL, and then to whatever
    runs on this machine's usual ports. `patience` is the seconds to wait for the next word.
    """

    def __init__(
        self,
        picture: Picture,
        address: str | None = None,
        model: str | None = None,
        patience: float = 180,
    ) -> None:
        self._picture = picture
        self._address, self._model, self._patience = address, model, patience
        self._server: Server | None = None
        self._exchange = Exchange()
        self.turns: list[tuple[str, str]] = []  # each question, and as much as was answered

    @property
    def remote_host(self) -> str | None:
        """Where the picture would go, if it would leave this machine."""
        return remote_host(self._address)

    def stop(self) -> None:
        """End the answer in progress, quietly and at once. Safe from any thread."""
        self._exchange.stop()

    def ask(self, question: str) -> Generator[str, None, None]:
        """The answer's sentences as they come. Nothing is sent until the first is asked for.

        Raises SeesayError when the server is absent, slow, refuses or breaks off.
        """
        if not question.strip() or len(question) > _LONGEST_QUESTION:
            raise SeesayError(words.bad_question(_LONGEST_QUESTION))
        self.stop()
        self._exchange = Exchange()
        return self._answer(question, self._exchange)

    def _answer(self, question: str, exchange: Exchange) -> Generator[str, None, None]:
        said: list[str] = []
        try:
            self._server = self._server or find_server(exchange, self._address, self._model)
            for sentence in whole_sentences(self._fragments(exchange, self._server, question)):
                # A small model that begins to repeat itself never stops.
                if exchange.stopped.is_set() or said.count(sentence) > 1:
                    return
                said.append(sentence)
                yield sentence
            if not said:
                raise SeesayError(words.no_answer())
        except SeesayError:
            self._server = None
            if not exchange.stopped.is_set():
                raise
        finally:
            exchange.stop()
            if said:
                self.turns.append((question, " ".join(said)))

    def _fragments(self, exchange: Exchange, server: Server, question: str) -> Iterator[str]:
        request = {
            "model": server.model,
            "messages": self._messages(question),
            "stream": True,
            "temperature": 0,
            "max_tokens": _LONGEST_ANSWER,
        }
        last_word = time.monotonic()
        for event in exchange.events(f"{server.address}/chat/completions", request, self._patience):
            if event is None:
                return
            text, ending = _read_event(event)
            if text:
                yield text
                last_word = time.monotonic()
            if ending == "length":
                raise SeesayError(words.cut_short())
            if ending:
                return
            if time.monotonic() - last_word > self._patience:
                raise SeesayError(words.too_slow())
        raise SeesayError(words.broke_off())

    def _messages(self, question: str) -> list[dict[str, Any]]:
        texts = [text for turn in self.turns[-_REMEMBERED_TURNS:] for text in turn] + [question]
        messages: list[dict[str, Any]] = [
            {"role": "assistant" if index % 2 else "user", "content": text}
            for index, text in enumerate(texts)
        ]
        messages[0]["content"] = [
            {"type": "image_url", "image_url": {"url": self._data_url}},
            {"type": "text", "text": texts[0]},
        ]
        return messages

    @cached_property
    def _data_url(self) -> str:
        """Pixels alone: the file's metadata, such as where it was taken, is not sent."""
        image = self._picture.image.convert("RGB")
        image.info.clear()
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        file = io.BytesIO()
        image.save(file, "JPEG", quality=90)
        return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _read_event(event: Any) -> tuple[str, str | None]:
    """An event's new text, and the reason for ending if it is the last."""
    try:
        if event.get("error"):
            raise SeesayError(words.refused(reason_in(event)))
        for choice in event["choices"]:
            text = (choice.get("delta") or choice.get("message") or {}).get("content") or ""
            return str(text), choice.get("finish_reason")
    except (AttributeError, KeyError, TypeError) as error:
        raise SeesayError(words.not_the_api()) from error
    return "", None
