"""What an audit finds."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

if TYPE_CHECKING:
    from seesay_engine.jobs.alt_text.markup.tree import Slot

Rule = Literal[
    "missing-alt",
    "unnamed-link",
    "unnamed-button",
    "file-name",
    "placeholder",
    "mismatch",
    "image-of",
    "too-long",
    "repeats-caption",
    "vague",
    "empty-photo",
]
Gap = Literal["computed", "not-found", "outside", "remote", "unreadable", "no-model"]

_ERRORS = ("missing-alt", "unnamed-link", "unnamed-button", "file-name", "placeholder")
FIELDS = ("file", "line", "src", "alt", "rule", "severity", "message", "suggestion")


def severity_of(rule: Rule) -> Literal["error", "warning"]:
    """An error is what a rule can prove, and a warning is a judgement."""
    return "error" if rule in _ERRORS else "warning"


class Located(Hashable, Protocol):
    """A picture that has been found, but not yet read."""

    @property
    def address(self) -> Path | str: ...

    def read(self) -> bytes: ...


@dataclass(frozen=True)
class Target:
    """Where an image's alt text can be written, for as long as the file has this digest."""

    path: Path
    digest: str
    slot: "Slot"


@dataclass(frozen=True)
class Finding:
    """One fault of one image. A `suggestion` of "" marks it as decorative."""

    file: str
    line: int
    src: str
    alt: str | None
    rule: Rule
    severity: Literal["error", "warning"]
    message: str
    suggestion: str | None
    place: Target | None = field(default=None, repr=False, compare=False)
    picture: Located | None = field(default=None, repr=False, compare=False)

    def fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in FIELDS}


@dataclass(frozen=True)
class Failure:
    """An input that could not be read, or a file that could not be changed."""

    source: str
    error: str


@dataclass
class Audit:
    results: list[Finding | Failure] = field(default_factory=list)  # in the order of the input
    pages: int = 0
    images: int = 0
    accepted: int = 0  # findings left out because the baseline holds them
    gaps: Counter[Gap] = field(default_factory=Counter)  # images not compared with their pictures
    first_gaps: dict[Gap, tuple[str, int]] = field(default_factory=dict)  # a file and a line
    missing_model: str = ""  # how to get it

    @property
    def findings(self) -> list[Finding]:
        return [result for result in self.results if isinstance(result, Finding)]

    @property
    def failures(self) -> list[Failure]:
        return [result for result in self.results if isinstance(result, Failure)]

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)
