"""An author's way through findings, and what they decide about each."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from seesay_engine.alt_text.findings import Finding, WriteTarget
from seesay_engine.alt_text.rewrite import one_line
from seesay_engine.alt_text.wording import review as words
from seesay_engine.errors import SeesayError


def grouped(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    """Those that one text will mend, such as a logo on every page. Writable ones come first."""
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.group].append(finding)
    return {key: sorted(alike, key=lambda one: not one.place) for key, alike in groups.items()}


def approved(alike: Sequence[Finding], text: str, *, decorative: bool) -> dict[WriteTarget, str]:
    """What to write for a group, unless that would do harm."""
    finding, text = alike[0], "" if decorative else one_line(text)
    places = [one.place for one in alike if one.place]
    if not places:
        raise SeesayError(words.not_writable())
    # An empty box must not silence a picture by accident.
    if not text and not decorative and finding.suggestion != "":
        raise SeesayError(words.nothing_typed())
    if not text and finding.names_a_control:
        raise SeesayError(words.needs_a_name())
    return dict.fromkeys(places, text)


class Review:
    def __init__(self, findings: Iterable[Finding]) -> None:
        self._groups = grouped(findings)
        self.findings = [alike[0] for alike in self._groups.values()]
        self.position = 0
        self.accepted: dict[WriteTarget, str] = {}

    @property
    def current(self) -> Finding:
        return self.findings[self.position]

    @property
    def alike(self) -> list[Finding]:
        """The current finding, and the others that its decision holds for."""
        return self._groups[self.current.group]

    @property
    def decision(self) -> str | None:
        """The text that was accepted for the current finding."""
        places = (one.place for one in self.alike)
        return next((self.accepted[one] for one in places if one in self.accepted), None)

    @property
    def draft(self) -> str:
        """The text to start editing from."""
        return draft_for(self.current) if self.decision is None else self.decision

    def step(self, by: int) -> bool:
        """Move on or back, unless that would go past an end."""
        moves = 0 <= self.position + by < len(self.findings)
        self.position += by if moves else 0
        return moves

    def accept(self, text: str, *, decorative: bool = False) -> None:
        texts = approved(self.alike, text, decorative=decorative)
        self.skip()
        self.accepted |= texts

    def skip(self) -> None:
        for finding in self.alike:
            if finding.place:
                self.accepted.pop(finding.place, None)

    def carry_over(self, earlier: "Review", saved: Collection[object]) -> None:
        """Keep what could not be saved, and go on from about the same place."""
        places = {finding.place for alike in self._groups.values() for finding in alike}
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


def draft_for(finding: Finding) -> str:
    own = finding.alt if finding.severity == "warning" else None
    return next(text for text in (finding.suggestion, own, "") if text is not None)
