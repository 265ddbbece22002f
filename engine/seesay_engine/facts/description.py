"""What the facts about one picture add up to."""

from collections.abc import Iterable
from dataclasses import dataclass

from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.facts.picture import Caption, Overview, Writing
from seesay_engine.pictures.picture import Place


@dataclass(frozen=True)
class Photo:
    """A photograph inside a screen or a page."""

    caption: str | None
    hedged: bool
    box: Place


@dataclass(frozen=True, kw_only=True)
class Description:
    kind: str
    subject: str | None = None  # finer than `kind`
    caption: str | None  # about the whole picture, and only if that is a photograph
    confidence: float  # in the caption if there is one, else in the kind
    hedged: bool
    text: str | None
    raw_text: str | None  # `text` as it was read, before any repair
    warnings: tuple[str, ...]
    facts: tuple[Detail, ...] = ()
    photos: tuple[Photo, ...] = ()

    @staticmethod
    def of(found: Iterable[Fact]) -> "Description":
        facts = list(found)
        overview = next(fact for fact in facts if isinstance(fact, Overview))
        captions = [fact for fact in facts if isinstance(fact, Caption)]
        whole = next((caption for caption in captions if not caption.box), None)
        writing = next((fact for fact in facts if isinstance(fact, Writing) and fact.text), None)
        return Description(
            kind=overview.kind,
            # A later fact comes from a closer look.
            subject=next(filter(None, (fact.subject() for fact in reversed(facts))), None),
            caption=whole.text or None if whole else None,
            confidence=round((whole or overview).confidence, 3),
            hedged=whole is not None and whole.certainty != "sure",
            text=writing.text if writing else None,
            raw_text=writing.raw if writing else None,
            warnings=tuple(dict.fromkeys(each for fact in facts for each in fact.warnings())),
            facts=tuple(detail for fact in facts for detail in fact.details()),
            photos=tuple(
                Photo(caption.text or None, caption.certainty != "sure", caption.box)
                for caption in captions
                if caption.box
            ),
        )
