"""Finds dates in text, as any country writes them, and says which days each could mean."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache

_LANGUAGES = (
    *("en", "de", "fr", "es", "it", "pt", "nl", "tr", "sv", "da"),
    *("nb", "pl", "cs", "ro", "fi", "id", "ms", "ru", "el"),
)
_YEARS = range(1900, 2100)
_LAST_CENTURY = 60  # the two-figure year from which it is meant
_NAME = r"(?<![^\W\d])(?P<name>[^\W\d_]{3,12})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|º)?"
# A time often follows with no space that OCR can see.
_END = r"(?=[-/,.]?\d\d:\d\d|(?![\d:]|[.,/-]\d))"
_YEAR = rf"(?P<year>(?:19|20)\d\d|\d\d){_END}"
_FORMS = [
    re.compile(rf"(?<!\d)(?<!\d[.,/-]){form}", re.IGNORECASE)
    for form in (
        rf"(?P<year>\d{{4}}) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?){_END}[日일]?",
        rf"(?P<first>\d\d?) ?(?P<mark>[-/.]) ?(?P<second>\d\d?) ?(?P=mark) ?{_YEAR}",
        rf"{_DAY}[-/. ]{{0,2}}(?:of |de )?{_NAME}[-/, ]{{0,2}}(?:del? )?(?=\d{{4}}){_YEAR}",
        rf"(?P<year>20\d\d)[-/. ]?{_NAME}[-/. ]?(?P<day>\d\d){_END}(?!,? \d{{4}})",
        rf"{_DAY}[-/. ]?(?P<name>[^\W\d_]{{3,4}})[-/. ]?'?{_YEAR}(?! ?(?:[ap]\.?m|h|uhr)\b)",
        rf"{_NAME}[-/ ]?{_DAY}(?:[,.] ?|[-/ ]|(?<=\d\d)(?=20))(?P<year>\d{{4}}){_END}",
        rf"{_NAME}[-/ ]?(?P<day>\d\d)(?:[-/ ]'?|'){_YEAR}(?! ?(?:[ap]\.?m|h|uhr)\b)",
        rf"{_DAY}[. ]{{0,2}}(?:of |de )?{_NAME}\b",
        rf"\b{_NAME} {_DAY}\b{_END}",
    )
]
# Short forms that pass for a date only where one is expected, as on a pack.
_STAMPED = [
    re.compile(rf"(?<!\d)(?<!\d[.,/:-]){form}(?![.,/:-]?\d|%)", re.IGNORECASE)
    for form in (
        r"(?P<year>20\d\d) ?(?P<month>\d\d) ?(?P<day>\d\d)",
        r"(?P<year>20\d\d)[-/ ]?(?P<code>[a-z]{2})[-/ ]?(?P<day>\d\d)",
        r"(?P<first>\d\d)(?P<mark> ?)(?P<second>\d\d)(?P=mark)(?P<year>20\d\d)",
        r"(?P<first>\d\d)(?P<mark> )(?P<second>\d\d) (?P<year>\d\d)(?! \d\d\b(?!:))",
        r"(?P<month>\d\d?) ?[-/. ] ?(?P<year>20\d\d)",
        r"(?P<year>20\d\d)[-/.年](?P<month>\d\d)",
        rf"{_NAME}[-/ ]{{0,2}}(?P<year>20\d\d)",
        rf"(?P<year>20\d\d)[-/ ]{_NAME}",
        # 06/27 and JUN.27 may be a month or a day, so they have no reading.
        r"(?P<month>\d\d)[-/](?P<either>\d\d)",
        r"(?P<either>\d\d)[/.](?P<month>\d\d)",
        r"(?P<month>\d\d)\.(?P<either>\d\d)",
        rf"{_NAME}[-/']?(?P<either>\d\d)",
    )
]
# The months of Canada's packs, which serve both English and French.
_MONTH_CODES = ("ja", "fe", "mr", "al", "ma", "jn", "jl", "au", "se", "oc", "no", "de")
# Made and expiring, as in AUG-24/FEB-26, whose middle looks like a day.
_TWO_MONTHS = re.compile(
    rf"(?i)(?=[a-z]{{3}}-\d\d/[a-z]{{3}}-|(?<=[a-z]{{3}}-\d\d/)){_NAME}-(?P<either>\d\d)(?!\d)"
)
# Between two dates, a mark that neither of them uses.
_BETWEEN = re.compile(r"(?:(?<=\.\d{4})|(?<=\.\d\d\.\d\d))[/-](?=\d\d\.)|(?<=/\d{4})-(?=\d\d?/)")
_ZERO_FOR_O = re.compile(r"(?i)0(?=[ck]t)|(?<=n)0(?=v)")
_MONTH_FIRST_SIGNS = re.compile(r"\$|USD|\d ?[AaPp]\.?[Mm]\b")


@dataclass(frozen=True)
class Date:
    printed: str
    days: tuple[date, ...]  # 03/05/2024 has two readings, and "3 May" has no year and so none
    start: int
    end: int
    whole_month: bool = False  # its day is then the month's last

    @property
    def day(self) -> date | None:
        """The day, where that is certain."""
        return self.days[0] if len(self.days) == 1 else None

    @property
    def value(self) -> str:
        """In ISO form where that is certain, and else as printed."""
        return self.day.isoformat()[: 7 if self.whole_month else 10] if self.day else self.printed


def dates_in(text: str, page: str = "", *, stamped: bool = False) -> list[Date]:
    """The rest of the `page` may show whether the day or the month comes first.

    With `stamped`, the short forms of packs count too, such as 02/2026 and 20260215.
    """
    return [_settled(each, page or text, stamped) for each in _found(text, stamped)]


@lru_cache(256)
def _found(text: str, stamped: bool) -> tuple[Date, ...]:
    found: list[Date] = []
    text = _BETWEEN.sub("|", _ZERO_FOR_O.sub("O", text))
    whole, yearless = [_TWO_MONTHS] * stamped + _FORMS[:-2], _FORMS[-2:]
    for form in [*whole, *_STAMPED[:-4], *yearless, *_STAMPED[-4:]] if stamped else _FORMS:
        at = 0
        while match := form.search(text, at):
            at = match.start() + 1
            if any(match.start() < old.end and old.start < match.end() for old in found):
                continue
            parts = match.groupdict()
            if days := _days(parts, stamped):
                dated = days if "year" in parts else ()
                whole_month = bool(dated) and not {"day", "first"} & {*parts}
                found.append(Date(match[0].rstrip("."), dated, *match.span(), whole_month))
    return tuple(sorted(found, key=lambda each: each.start))


def _settled(one: Date, page: str, stamped: bool) -> Date:
    """03/05/2024 is certain on a page that also has 28/05/2024."""
    if len(one.days) < 2:
        return one
    others = _found(page, stamped)
    leading = {_leading(other, other.day) for other in others if other.day and _is_like(one, other)}
    leading.discard("")
    days = tuple(day for day in one.days if {_leading(one, day)} == leading)
    # Those who write stops put the day first, except in America.
    if not (days or stamped or _MONTH_FIRST_SIGNS.search(page)) and "." in one.printed:
        days = one.days[:1]
    return replace(one, days=days) if days else one


def _is_like(one: Date, other: Date) -> bool:
    return re.sub(r"\d\d?", "0", one.printed) == re.sub(r"\d\d?", "0", other.printed)


def _leading(written: Date, day: date) -> str:
    """Which part of `day` comes first, if that shows."""
    parts = {"day": day.day, "month": day.month, "year": day.year % 100}
    first = int(re.findall(r"\d+", written.printed)[0])
    names = [name for name, part in parts.items() if part == first]
    return names[0] if len(names) == 1 else ""


def _days(parts: dict[str, str], stamped: bool) -> tuple[date, ...]:
    days = []
    for year, month, day in _readings(parts, stamped):
        whole = year if year > 99 else year + (1900 if year >= _LAST_CENTURY else 2000)
        with suppress(ValueError):
            last = monthrange(whole, month)[1]
            days += [date(whole, month, last if day is None else day)] * (whole in _YEARS)
    return tuple(dict.fromkeys(days))


def _readings(parts: dict[str, str], stamped: bool) -> Iterator[tuple[int, int, int | None]]:
    year = int(parts.get("year", 2000))  # a leap year
    if "first" not in parts:
        if code := parts.get("code", "").lower():
            month = _MONTH_CODES.index(code) + 1 if code in _MONTH_CODES else 0
        else:
            month = int(parts.get("month") or _month_named(parts["name"], foreign="year" in parts))
        yield year, month, int(parts["day"]) if "day" in parts else None
        return
    first, second = int(parts["first"]), int(parts["second"])
    yield year, second, first
    yield year, first, second
    if (stamped or parts["mark"] == "-") and len(parts["year"]) == len(parts["first"]) == 2:
        yield first, second, year


def _month_named(name: str, *, foreign: bool) -> int:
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
