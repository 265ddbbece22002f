"""Puts what Seesay has to say into the listener's language, as far as it safely can.

A sentence has a frame, which is our own wording, and content, which comes from the picture.
They are translated apart, so that a model never gets the chance to drop a hedge.
"""

import re
from collections.abc import Callable
from functools import partial

from seesay_engine.catalogue import has_catalogue, in_language
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.detection import language_of
from seesay_engine.models.translation.languages import name_of
from seesay_engine.models.translation.sentences import split_sentences
from seesay_engine.models.translation.translate import (
    UnfaithfulError,
    can_translate,
    translate,
    why_not,
)

Part = tuple[str, str]  # text, and its language
Wording = Callable[[Callable[[str], str]], str]  # given a function for the content

# Content is marked inside its first and last characters, which the wording may look at.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_CONTENT = re.compile(f"(.{_OPEN}.*?{_CLOSE}.[.,;:]?)", re.DOTALL)
_UNMARK = str.maketrans("", "", _OPEN + _CLOSE)
# A catalogue may well give a word or two unchanged, but never a whole sentence.
_ALIKE_WORDS = 3


def _marked(text: str) -> str:
    return f"{text[0]}{_OPEN}{text[1:-1]}{_CLOSE}{text[-1]}" if len(text) > 1 else text


class Interpreter:
    def __init__(self, models: Models, language: str, *, advises: bool) -> None:
        self._models, self._advises = models, advises
        self._language = language
        self._told: set[str] = set()
        self.last_read = language

    def message(self, word: Callable[[], str]) -> list[Part]:
        return self._framed(lambda _content: word(), {})

    def caption(self, say: Wording) -> list[Part]:
        """An English caption. Where it stays in English, so does its hedge."""
        translations: dict[str, Part] = {}
        for text in self._content_of(say):
            sentence = f"{text[:1].upper()}{text[1:].rstrip('.')}."
            parts = self._translated(sentence, "en")
            if parts[-1][1] != self._language:
                with in_language("en"):
                    return [*parts[:-1], (say(str), "en")]
            translations[text] = parts[-1]
        return self._framed(say, translations)

    def writing(self, say: Wording) -> list[Part]:
        """Text in any language. A sentence that cannot be translated keeps its own voice."""
        texts = self._content_of(say)
        if not texts:
            return self._framed(say, {})
        whole = "\n".join(texts)
        # A short paragraph is likely to be in the language of the one before.
        likely = tuple(dict.fromkeys((self.last_read, self._language, "en")))
        source = language_of(self._models, whole, likely)
        notices: list[Part] = []
        translations: dict[str, Part] = {}
        for text in texts:
            *reasons, translations[text] = self._translated(text, source)
            notices += [reason for reason in reasons if reason not in notices]
        done = any(language != source for _text, language in translations.values())
        return [*self._introduce(source, done=done), *notices, *self._framed(say, translations)]

    def _content_of(self, say: Wording) -> list[str]:
        """In the listener's language, since content may hold a word of ours, such as "minus"."""
        texts: list[str] = []

        def note(text: str) -> str:
            texts.append(text)
            return text

        with in_language(self._language):
            say(note)
        return texts

    def _introduce(self, source: str, *, done: bool) -> list[Part]:
        changed, self.last_read = source != self.last_read, source
        if not changed or source in (self._language, "en"):
            return []
        word = words.translated_from if done else words.untranslated
        return self.message(lambda: word(name_of(source)))

    def _translated(self, text: str, source: str) -> list[Part]:
        """The translation, or else any reason that has not been given yet and the original."""
        if source == self._language:
            return [(text, source)]
        if not can_translate(self._models, source, self._language):
            asked_for = self._language != "en"
            return [*(self._no_pack(source) if self._advises or asked_for else ()), (text, source)]
        try:
            done = translate(self._models, text, to=self._language, source=source)
        except UnfaithfulError as error:
            return [*self.message(partial(words.unfaithful, error.fault)), (text, source)]
        except SeesayError as error:
            return [*self._once(str(error), partial(str, error)), (text, source)]
        return [(done, self._language)]

    def _no_pack(self, source: str) -> list[Part]:
        def word() -> str:
            reason = why_not(self._models, source, self._language)
            return f"{reason} {words.going_on_in_english()}" if source == "en" else reason

        return self._once(source, word)

    def _once(self, subject: str, word: Callable[[], str]) -> list[Part]:
        if subject in self._told:
            return []
        self._told.add(subject)
        return self.message(word)

    def _framed(self, say: Wording, translations: dict[str, Part]) -> list[Part]:
        languages: list[str] = []

        def content(text: str) -> str:
            done, language = translations[text]
            if len(done) > 1:
                languages.append(language)
            return _marked(done.translate(_UNMARK))

        with in_language("en"):
            english = _CONTENT.split(say(lambda text: _marked(text.translate(_UNMARK))))[::2]
        with in_language(self._language):
            pieces = _CONTENT.split(say(content))
        parts: list[Part] = []
        for index, piece in enumerate(pieces):
            if index % 2:
                parts.append((piece.translate(_UNMARK), languages[index // 2]))
            elif piece.strip():
                parts += self._frame(piece.strip(), worded=piece not in english)
        return parts

    def _frame(self, text: str, *, worded: bool) -> list[Part]:
        """`worded` says that the catalogue changed it. An error's text may have been, earlier."""
        language = self._language
        if worded or language == "en" or not any(letter.isalpha() for letter in text):
            return [(text, language)]
        if has_catalogue(language) and (
            len(text.split()) <= _ALIKE_WORDS
            or language_of(self._models, text, ("en", language)) == language
        ):
            return [(text, language)]
        if not can_translate(self._models, "en", language):
            return [*self._no_pack("en"), (text, "en")]
        return [self._own_sentence(sentence) for sentence in split_sentences(text, "en")]

    def _own_sentence(self, sentence: str) -> Part:
        """Our own words need no excuse for staying in English, and an excuse could fail too."""
        try:
            done = translate(self._models, sentence, to=self._language)
        except SeesayError:
            return sentence, "en"
        # The start of a sentence, such as "Probably", needs a pause before what it introduces.
        return (f"{done.rstrip('.:')}:" if sentence[-1].isalpha() else done), self._language
