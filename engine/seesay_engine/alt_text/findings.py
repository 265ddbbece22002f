"""What an audit finds."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from seesay_engine.alt_text.document import Document
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.secrets import masked
from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded.drawing import Unit

Rule = Literal[
    "missing-alt",
    "unnamed-link",
    "unnamed-button",
    "file-name",
    "placeholder",
    "address",
    "generated",
    "mismatch",
    "image-of",
    "too-long",
    "repeats-caption",
    "repeats-link",
    "same-text",
    "vague",
    "empty-photo",
    "unnamed-svg",
]
SkipReason = Literal[
    "computed", "not-found", "outside", "remote", "unreadable", "no-model", "unjudged"
]
# Where a proposal comes from.
Basis = Literal[
    "spacer", "trim", "beside", "author", "metadata", "link", "file", "heading", "print", "model",
    "page", "editor",
]  # fmt: skip
Certainty = Literal["sure", "likely", "guess"]
# Why there is no proposal.
Reason = Literal["no-picture", "unknown-link", "language", "unclear", "said-already"]

_ERRORS = "missing-alt unnamed-link unnamed-button file-name placeholder address generated".split()
_CRITERIA = {"unnamed-link": "2.4.4", "unnamed-button": "4.1.2"}
FIELDS = (
    *("file", "line", "src", "alt", "rule", "severity", "message", "suggestion"),
    *("wcag", "part", "basis", "certainty", "alternatives", "long_description", "reason"),
)


def severity_of(rule: Rule) -> Literal["error", "warning"]:
    """An error is what a rule can prove, and a warning is a judgement."""
    return "error" if rule in _ERRORS else "warning"


def criterion_of(rule: Rule) -> str:
    """Its success criterion in WCAG 2."""
    return _CRITERIA.get(rule, "1.1.1")


class Located(Hashable, Protocol):
    """A picture that has been found, but not yet read."""

    @property
    def address(self) -> Path | str: ...

    def read(self) -> bytes: ...


class GoneError(SeesayError):
    """A server no longer has the document."""


class AlteredError(SeesayError):
    """A server stored something other than it was sent."""

    def __init__(self, message: str, stored: bytes) -> None:
        super().__init__(message)
        self.stored = stored


class Remote(Hashable, Protocol):
    """A document that a server keeps. Its `str` is its address."""

    def load(self) -> Document: ...

    def swap(self, expected: bytes, data: bytes) -> bytes:
        """Store `data` if it still holds `expected`, and return what it then holds."""


@dataclass(frozen=True)
class WriteTarget:
    """Where an image's alt text can be written, for as long as the document has this digest."""

    path: Path | Remote
    digest: str
    slot: Slot
    components: tuple[Component, ...] = ()  # with which it was read
    source: str = ""  # the image's address


class Graphic(NamedTuple):
    """`genre` and `point` are our own English, and so to be translated. The rest is quoted."""

    genre: str = ""  # "" for a photograph
    is_drawing: bool = False
    title: str = ""
    labels: Sequence[str] = ()  # the largest, in reading order
    columns: Sequence[str] = ()
    point: str = ""
    long: str = ""


@dataclass(frozen=True)
class Proposal:
    text: str  # "" marks the image as decorative
    basis: Basis
    certainty: Certainty = "sure"


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault of one image. A `suggestion` of "" marks it as decorative."""

    file: str
    line: int
    src: str
    alt: str | None
    rule: Rule
    message: str
    proposal: Proposal | None = None
    unit: Unit = "line"
    within: str = ""  # the file inside a book
    names_a_control: bool = False  # a link or a button has no other name
    # The same wherever one text will do: one picture with one fault, link, caption and language.
    group: str = field(default="", repr=False, compare=False)
    place: WriteTarget | None = field(default=None, repr=False, compare=False)
    picture: Located | None = field(default=None, repr=False, compare=False)
    others: tuple[Proposal, ...] = ()  # the next best
    long_description: str | None = None  # its values or words, to put beside it on the page
    reason: Reason | None = None

    @property
    def severity(self) -> Literal["error", "warning"]:
        return severity_of(self.rule)

    @property
    def suggestion(self) -> str | None:
        return self.proposal.text if self.proposal else None

    @property
    def basis(self) -> Basis | None:
        return self.proposal.basis if self.proposal else None

    @property
    def certainty(self) -> Certainty | None:
        return self.proposal.certainty if self.proposal else None

    @property
    def alternatives(self) -> tuple[str, ...]:
        return tuple(one.text for one in self.others)

    @property
    def wcag(self) -> str:
        return criterion_of(self.rule)

    @property
    def part(self) -> str:
        """What `line` counts in a document that has no lines of its own."""
        return self.within or ("" if self.unit == "line" else self.unit)

    def fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in FIELDS}


@dataclass
class Failure:
    """An input that could not be read, or a file that could not be changed."""

    source: str
    error: str

    def __post_init__(self) -> None:
        self.source, self.error = masked(self.source), masked(self.error)


@dataclass
class Audit:
    results: list[Finding | Failure] = field(default_factory=list)  # in the order of the input
    pages: int = 0
    images: int = 0
    excluded: int = 0  # files that were named, but that the settings leave out
    accepted: int = 0  # findings left out because the baseline holds them
    skipped: Counter[SkipReason] = field(
        default_factory=Counter
    )  # images not compared with their pictures
    first_skipped: dict[SkipReason, tuple[str, int]] = field(
        default_factory=dict
    )  # a file and a line
    missing_model: str = ""  # how to get it
    blocked: set[str] = field(default_factory=set)  # other sites that rendered pages asked for
    private: list[str] = field(default_factory=list)  # kinds of post that a site would not list
    untagged: list[str] = field(default_factory=list)  # PDFs
    fail_on_warnings: bool = False

    @property
    def findings(self) -> list[Finding]:
        return [result for result in self.results if isinstance(result, Finding)]

    @property
    def failures(self) -> list[Failure]:
        return [result for result in self.results if isinstance(result, Failure)]

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def complete(self) -> bool:
        """Whether every input was read, and there was one to read."""
        return bool(self.pages or self.excluded) and not self.failures

    @property
    def passes(self) -> bool:
        if self.fail_on_warnings:  # some of which need the model
            return self.complete and not self.findings and not self.missing_model
        return self.complete and not self.errors
