"""What a line of print on a banknote says of its currency and its value."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache

import seesay_resources

# Of 100. This lets one letter in seven be misread, and none in a shorter word.
_LEAST_LIKENESS, _SHORTEST_INEXACT = 85, 7
_LEAST_UNIT_LIKENESS = 55
_SERIAL = re.compile(r"\d{7}|\d{3,}\D+\d{4}|[a-z]\D?\d{6}")


@dataclass(frozen=True)
class Currency:
    code: str  # ISO 4217
    values: tuple[int, ...]
    numbers: dict[str, int]  # as they are spelt out
    units: tuple[str, ...]
    issuer: tuple[str, ...]
    sign: bool

    def is_named_in(self, text: str) -> bool:
        letters = "".join(filter(str.isalpha, folded(text)))
        return any(_holds(letters, name) for name in self.issuer)

    def figures_in(self, text: str) -> set[int]:
        """A value stands alone, or with a sign or its unit. A serial number holds none."""
        text = re.sub(r"(?<=\d)[., ](?=000\b)", "", folded(text))
        found = set()
        for word in () if _SERIAL.search(text) else text.split():
            if not (parts := re.fullmatch(r"(\D*)(\d+)(\D*)", word)):
                continue
            before, after = ("".join(filter(str.isalpha, part)) for part in parts.group(1, 3))
            if (self._is_unit(before) or (self.sign and len(before) < 3)) and self._is_unit(after):
                figures = parts[2]
                if self.sign and figures[0] in "2378" and int(figures) not in self.values:
                    figures = figures[1:]
                found |= {value for value in self.values if str(value) == figures}
        return found

    def _is_unit(self, letters: str) -> bool:
        """Or a part of it, or nothing. Beside large figures it is often misread."""
        from rapidfuzz import fuzz

        return not letters or any(
            unit.startswith(letters) or fuzz.ratio(unit, letters) >= _LEAST_UNIT_LIKENESS
            for unit in self.units
        )

    def words_in(self, text: str) -> set[int]:
        """The value that the line spells out, alone or before its unit."""
        from rapidfuzz import fuzz

        letters = "".join(filter(str.isalpha, folded(text)))
        rivals = [
            (fuzz.ratio(letters, word + unit), value)
            for word, value in self.numbers.items()
            for unit in ("", *self.units)
            if len(word + unit) > 2 and value in self.values
        ]
        likeness, value = max(rivals, default=(0, 0))
        # "ten dollars" and "two dollars" are much alike, so the best must stand out.
        next_best = max((each for each, other in rivals if other != value), default=0)
        return {value} if likeness >= max(_LEAST_LIKENESS, next_best + 5) else set()


def folded(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(each for each in parts if not unicodedata.combining(each))


def _holds(letters: str, name: str) -> bool:
    from rapidfuzz import fuzz

    if len(name) < _SHORTEST_INEXACT or len(letters) < len(name):
        return name in letters
    return fuzz.partial_ratio(name, letters) >= _LEAST_LIKENESS


@cache
def currencies() -> dict[str, Currency]:
    table = tomllib.loads((seesay_resources.FOLDER / "currencies.toml").read_text("utf-8"))

    def numbers(languages: str) -> dict[str, int]:
        pairs = (pair for each in languages.split() for pair in table["numbers"][each].split(", "))
        return {word: int(value) for value, word in map(str.split, pairs)}

    return {
        code: Currency(
            code,
            tuple(row["values"]),
            numbers(row.get("spelt", "")),
            tuple(row.get("units", "").split()),
            tuple(row["issuer"].split()),
            row.get("sign", False),
        )
        for code, row in table["currencies"].items()
    }
