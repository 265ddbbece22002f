"""An author's way through the findings of a folder, and what they decide about each."""

from collections.abc import Collection
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.alt_text.findings import Audit, Finding, Target
from seesay_engine.jobs.alt_text.rewrite import one_line
from seesay_engine.jobs.alt_text.wording import review as words


class Review:
    def __init__(self, folder: Path, audit: Audit) -> None:
        self.folder = folder
        self.findings = audit.findings
        self.position = 0
        self.accepted: dict[Target, str] = {}

    @property
    def current(self) -> Finding:
        return self.findings[self.position]

    @property
    def decision(self) -> str | None:
        """The text that was accepted for the current finding."""
        return self.accepted.get(self.current.place) if self.current.place else None

    @property
    def draft(self) -> str:
        """The text to start editing from."""
        finding = self.current
        own = finding.alt if finding.severity == "warning" else None
        return next(
            text for text in (self.decision, finding.suggestion, own, "") if text is not None
        )

    def step(self, by: int) -> bool:
        """Move on or back, unless that would go past an end."""
        moves = 0 <= self.position + by < len(self.findings)
        self.position += by if moves else 0
        return moves

    def accept(self, text: str, *, decorative: bool = False) -> None:
        finding, text = self.current, "" if decorative else one_line(text)
        if finding.place is None:
            raise SeesayError(words.not_writable())
        # An empty box must not silence a picture by accident.
        if not text and not decorative and finding.suggestion != "":
            raise SeesayError(words.nothing_typed())
        if not text and finding.rule.startswith("unnamed"):
            raise SeesayError(words.needs_a_name())
        if not text and finding.place.slot.syntax == "markdown" and finding.suggestion != "":
            raise SeesayError(words.not_in_markdown())
        self.accepted[finding.place] = text

    def skip(self) -> None:
        if self.current.place:
            self.accepted.pop(self.current.place, None)

    def carry_over(self, earlier: "Review", saved: Collection[Path]) -> None:
        """Keep what could not be saved, and go on from about the same place."""
        places = {finding.place for finding in self.findings}
        unsaved = earlier.accepted.items()
        self.accepted = {
            place: text for place, text in unsaved if place in places and place.path not in saved
        }
        done = sum(
            finding.place in earlier.accepted and finding.place.path in saved
            for finding in earlier.findings[: earlier.position]
            if finding.place
        )
        self.position = max(0, min(earlier.position - done, len(self.findings) - 1))
