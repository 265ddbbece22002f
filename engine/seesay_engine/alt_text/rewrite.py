"""Puts alt text into documents, changing nothing else."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from seesay_engine.alt_text.document import Document
from seesay_engine.alt_text.documents.opening import open_document
from seesay_engine.alt_text.findings import Failure, Finding, Remote, WriteTarget
from seesay_engine.alt_text.journal import Outcome, open_journal
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.markup.escaping import storable
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError

_NOT_TEXT = re.compile(r"[\x00-\x20\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Rewrite:
    path: Path | Remote
    before: Document
    after: Document
    decorative: tuple[str, ...] = ()  # pictures on a server, which has no mark for that


def proven_fixes(findings: Iterable[Finding]) -> dict[WriteTarget, str]:
    """What may be written with nobody's approval: that a picture of nothing is decorative."""
    return sure_fixes(finding for finding in findings if finding.basis == "spacer")


def sure_fixes(findings: Iterable[Finding]) -> dict[WriteTarget, str]:
    """The sure proposals, and only where there is no real text to lose."""
    return {
        one.place: one.proposal.text
        for one in findings
        if one.severity == "error" and one.place and one.proposal and one.certainty == "sure"
    }


def one_line(text: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def rewrites(texts: Mapping[WriteTarget, str]) -> Iterator[Rewrite | Failure]:
    """What each document would become."""
    by_file: dict[tuple[Path | Remote, str, tuple[Component, ...]], dict[Slot, str]]
    by_file = defaultdict(dict)
    unmarked: dict[Path | Remote, list[str]] = defaultdict(list)
    for place, text in texts.items():
        if not text and not isinstance(place.path, Path):
            unmarked[place.path].append(place.source)
        by_file[place.path, place.digest, place.components][place.slot] = storable(
            place.slot, one_line(text)
        )
    for (path, digest, components), slots in by_file.items():
        try:
            before = open_document(path, components) if isinstance(path, Path) else path.load()
            if hashlib.sha256(before.data).hexdigest() != digest:
                raise SeesayError(words.changed_meanwhile())
            if (after := rewritten(before, slots)).data != before.data or path in unmarked:
                yield Rewrite(path, before, after, tuple(unmarked.get(path, ())))
        except SeesayError as error:
            yield Failure(str(path), str(error))


def write(texts: Mapping[WriteTarget, str]) -> Outcome:
    """Write the texts, as one change that `undo` takes back."""
    outcome = Outcome()
    with open_journal() as journal:
        for step in rewrites(texts):
            if isinstance(step, Failure):
                outcome.failures.append(step)
                continue
            try:
                journal.replace(step.path, step.before.data, step.after.data, step.decorative)
                outcome.changed.append(step.path)
            except SeesayError as error:
                outcome.failures.append(Failure(str(step.path), str(error)))
    return outcome


def rewritten(before: Document, texts: Mapping[Slot, str]) -> Document:
    """The result is read again: it must hold the same images, with the texts that were meant."""
    after = before.rewritten(texts)
    old, new = before.contents().images, after.contents().images
    if len(old) != len(new):  # in a PDF, a decorative figure is no longer a figure
        old = tuple(one for one in old if not one.slot or texts.get(one.slot) != "")
    if len(old) != len(new):
        raise SeesayError(words.cannot_write_safely())
    for was, now in zip(old, new, strict=True):
        meant = texts.get(was.slot) if was.slot else None
        name = now.control.name if now.is_icon and now.control else now.name
        if now.source != was.source or (meant and name != meant):
            raise SeesayError(words.cannot_write_safely())
    return after
