"""What the facts about one picture add up to."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.describing.facts import Caption, Fact, Overview, Writing


@dataclass(frozen=True, kw_only=True)
class Description:
    kind: str
    caption: str | None  # about the whole picture, and only if that is a photograph
    confidence: float  # in the caption if there is one, else in the kind
    hedged: bool
    text: str | None
    raw_text: str | None  # `text` as it was read, before any repair
    warnings: tuple[str, ...]

    @staticmethod
    def of(facts: Iterable[Fact]) -> "Description":
        overview, *rest = facts
        assert isinstance(overview, Overview)
        whole = next((fact for fact in rest if isinstance(fact, Caption) and not fact.box), None)
        writing = next((fact for fact in rest if isinstance(fact, Writing) and fact.text), None)
        return Description(
            kind=overview.kind,
            caption=whole.text or None if whole else None,
            confidence=round((whole or overview).confidence, 3),
            hedged=whole is not None and whole.certainty != "sure",
            text=writing.text if writing else None,
            raw_text=writing.raw if writing else None,
            warnings=overview.flaws,
        )
