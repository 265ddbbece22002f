"""Languages by the codes that Argos uses, and their names."""

import re
from functools import cache

from babel import Locale, UnknownLocaleError

from seesay_engine.catalogue import current_language, has_catalogue
from seesay_engine.errors import SeesayError
from seesay_engine.models.translation import wording as words

# What can be offered without asking the network. Any other language in Argos's index installs too.
# The names are Babel's, which would need 60 MB to look them all up.
OFFERED = {
    "ar": "العربية",
    "az": "Azərbaycan",
    "bg": "Български",
    "bn": "বাংলা",
    "ca": "Català",
    "cs": "Čeština",
    "da": "Dansk",
    "de": "Deutsch",
    "el": "Ελληνικά",
    "en": "English",
    "eo": "Esperanto",
    "es": "Español",
    "et": "Eesti",
    "eu": "Euskara",
    "fa": "فارسی",
    "fi": "Suomi",
    "fr": "Français",
    "ga": "Gaeilge",
    "gl": "Galego",
    "he": "עברית",
    "hi": "हिन्दी",
    "hu": "Magyar",
    "id": "Indonesia",
    "it": "Italiano",
    "ja": "日本語",
    "ko": "한국어",
    "ky": "Кыргызча",
    "lt": "Lietuvių",
    "lv": "Latviešu",
    "ms": "Melayu",
    "nb": "Norsk bokmål",
    "nl": "Nederlands",
    "pb": "Português (Brasil)",
    "pl": "Polski",
    "pt": "Português",
    "ro": "Română",
    "ru": "Русский",
    "sk": "Slovenčina",
    "sl": "Slovenščina",
    "sq": "Shqip",
    "sv": "Svenska",
    "th": "ไทย",
    "tl": "Filipino",
    "tr": "Türkçe",
    "uk": "Українська",
    "ur": "اردو",
    "vi": "Tiếng Việt",
    "zh": "中文",
    "zt": "中文 (繁體)",
}

_STANDARD = {"pb": "pt-BR", "zt": "zh-Hant", "tl": "fil"}
_ARGOS = {tag.lower(): code for code, tag in _STANDARD.items()} | {
    "zh-tw": "zt",
    "zh-hk": "zt",
    "no": "nb",
}


def standard_tag(code: str) -> str:
    """The BCP 47 tag that voices and web pages know a language by."""
    return _STANDARD.get(code, code)


@cache
def _locale(code: str) -> Locale | None:
    if not re.fullmatch("[a-z]{2,3}", code) or code == "und":
        return None
    try:
        return Locale.parse(standard_tag(code), sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def find_language(text: str) -> str | None:
    """Argos's code for a code, a tag such as pt-BR, or a language's own or English name."""
    parts = re.split("[-_.]", text.strip().lower())
    for tag in ("-".join(parts[:2]), parts[0]):
        if _locale(code := _ARGOS.get(tag, tag)):
            return code
    wanted = text.strip().casefold()
    for code in OFFERED:
        if wanted in (own_name(code).casefold(), name_of(code, "en").casefold()):
            return code
    return None


def language_code(text: str) -> str:
    """As `find_language`, but an unknown language is a SeesayError."""
    if code := find_language(text):
        return code
    raise SeesayError(words.unknown_language(text))


def name_of(code: str, language: str | None = None) -> str:
    """A language's name in `language`, or else in the language of the current wording."""
    locale = _locale(code)
    if language is None:
        language = current_language() if has_catalogue(current_language()) else "en"
    return (locale and locale.get_display_name(_locale(language))) or code


def own_name(code: str) -> str:
    """The name that its speakers pick it by, such as Deutsch."""
    name = OFFERED.get(code) or name_of(code, code)
    return name[:1].upper() + name[1:]


def decimal_mark(code: str) -> str:
    locale = _locale(code)
    return str(locale.number_symbols["latn"]["decimal"]) if locale else "."


def is_right_to_left(code: str) -> bool:
    locale = _locale(code)
    return locale is not None and locale.text_direction == "rtl"
