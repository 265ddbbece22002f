"""Finds dates in text, as any country writes them, and says which days each could mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

_LANGUAGES = (
    *("en", "de", "fr", "es", "it", "pt", "nl", "tr", "sv", "da"),
    *("nb", "pl", "cs", "ro", "fi", "id", "ms", "ru", "el"),
)
_YEARS = range(1900, 2100)
_LAST_CENTURY = 60  # the two-figure year from which it is meant
_NAME = r"(?P<name>[^\W\d_]{3,12})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|º)?"
# A time often follows with no space that OCR can see.
_END = r"(?=\d\d:\d\d|(?![\d:]|[.,/-]\d))"
_YEAR = rf"(?P<year>(?:19|20)\d\d|\d\d){_END}"
_FORMS = [
    re.compile(rf"(?<!\d)(?<!\d[.,/-]){form}", re.IGNORECASE)
    for form in (
        rf"(?P<year>\d{{4}}) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?){_END}[日일]?",
        rf"(?P<first>\d\d?) ?(?P<mark>[-/.]) ?(?P<second>\d\d?) ?(?P=mark) ?{_YEAR}",
        rf"{_DAY}[-/. ]{{0,2}}(?:of |de )?{_NAME}[-/, ]{{0,2}}(?:del? )?(?=\d{{4}}){_YEAR}",
        rf"{_DAY}[-/. ]?(?P<name>[^\W\d_]{{3,4}})[-/. ]?'?{_YEAR}(?! ?(?:[ap]\.?m|h|uhr)\b)",
        rf"\b{_NAME} ?{_DAY}(?:, ?| )(?P<year>\d{{4}}){_END}",
        rf"{_DAY}[. ]{{0,2}}(?:of |de )?{_NAME}\b",
        rf"\b{_NAME} {_DAY}\b{_END}",
    )
]


@dataclass(frozen=True)
class Date:
    printed: str
    days: tuple[date, ...]  # 03/05/2024 has two readings, and "3 May" has no year and so none
    start: int
    end: int

    @property
    def day(self) -> date | None:
        """The day, where that is certain."""
        return self.days[0] if len(self.days) == 1 else None

    @property
    def value(self) -> str:
        """In ISO form where that is certain, and else as printed."""
        return self.day.isoformat() if self.day else self.printed


def dates_in(text: str) -> list[Date]:
    found: list[Date] = []
    for form in _FORMS:
        at = 0
        while match := form.search(text, at):
            at = match.start() + 1
            if any(match.start() < old.end and old.start < match.end() for old in found):
                continue
            if days := _days(match.groupdict()):
                dated = days if "year" in form.groupindex else ()
                found.append(Date(match[0].rstrip("."), dated, *match.span()))
    return sorted(found, key=lambda each: each.start)


def settled(one: Date, others: Iterable[Date]) -> Date:
    """03/05/2024 is certain on a page that also has 28/05/2024."""
    leading = {_leading(other, other.day) for other in others if other.day and _is_like(one, other)}
    leading.discard("")
    days = tuple(day for day in one.days if {_leading(one, day)} == leading)
    return replace(one, days=days) if days else one


def _is_like(one: Date, other: Date) -> bool:
    return re.sub(r"\d\d?", "0", one.printed) == re.sub(r"\d\d?", "0", other.printed)


def _leading(written: Date, day: date) -> str:
    """Which part of `day` comes first, if that shows."""
    parts = {"day": day.day, "month": day.month, "year": day.year % 100}
    first = int(re.findall(r"\d+", written.printed)[0])
    names = [name for name, part in parts.items() if part == first]
    return names[0] if len(names) == 1 else ""


def _days(parts: dict[str, str]) -> tuple[date, ...]:
    days = []
    for year, month, day in _readings(parts):
        whole = year if year > 99 else year + (1900 if year >= _LAST_CENTURY else 2000)
        with suppress(ValueError):
            days += [date(whole, month, day)] * (whole in _YEARS)
    return tuple(dict.fromkeys(days))


def _readings(parts: dict[str, str]) -> Iterator[tuple[int, int, int]]:
    year = int(parts.get("year", 2000))  # a leap year
    if "first" not in parts:
        month = int(parts.get("month") or month_named(parts["name"], foreign="year" in parts))
        yield year, month, int(parts["day"])
        return
    first, second = int(parts["first"]), int(parts["second"])
    yield year, second, first
    # Those who write stops put the day first.
    if parts["mark"] != "." or second > 12:
        yield year, first, second
    if parts["mark"] == "-" and len(parts["year"]) == len(parts["first"]) == 2:
        yield first, second, year


def month_named(name: str, *, foreign: bool = True) -> int:
    """From 1 to 12, or 0. Short forms in other languages count only if `foreign`: "set", "out"."""
    plain = _plain(name)
    for language in _LANGUAGES:
        if language != "en" and not foreign and len(plain) < 4 and plain != "mai":
            break
        if month := _months(language).get(plain):
            return month
    return 0


@cache
def _months(language: str) -> dict[str, int]:
    from babel.dates import get_month_names

    names = {
        _plain(name): month
        for width in ("abbreviated", "wide")
        for month, name in get_month_names(width, locale=language).items()
    }
    return names | {"sept": 9}


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.casefold().replace("ı", "i"))
    return "".join(filter(str.isalpha, letters))
