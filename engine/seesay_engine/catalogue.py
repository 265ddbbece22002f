"""Looks sentences up in the gettext catalogue of the current language."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import seesay_resources

_FOLDER = seesay_resources.FOLDER / "locale"
# Each thread starts in English, so a job says which language it works in.
_language: ContextVar[str] = ContextVar("language", default="en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("seesay", _FOLDER, [language], fallback=True)


def has_catalogue(language: str) -> bool:
    return language == "en" or gettext.find("seesay", _FOLDER, [language]) is not None


def current_language() -> str:
    return _language.get()


def use_language(language: str) -> None:
    """Word everything on this thread in `language` from now on."""
    _language.set(language)


@contextmanager
def in_language(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message for the catalogues, to be translated later."""
    return message
