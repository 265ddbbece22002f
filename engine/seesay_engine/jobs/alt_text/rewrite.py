"""Puts alt text into source files, changing nothing else."""

import difflib
import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.alt_text.findings import Failure, Finding, Target
from seesay_engine.jobs.alt_text.images import read_images
from seesay_engine.jobs.alt_text.journal import Outcome, open_journal
from seesay_engine.jobs.alt_text.markup.escaping import fill
from seesay_engine.jobs.alt_text.markup.page import Page
from seesay_engine.jobs.alt_text.markup.tree import Slot
from seesay_engine.jobs.alt_text.wording import audit as words

_NOT_TEXT = re.compile(r"[\x00-\x20\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Rewrite:
    path: Path
    before: Page
    after: Page

    def diff(self) -> str:
        path, here = self.path, Path.cwd()
        name = (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
        old, new = (re.findall(r"[^\n]*\n|[^\n]+", page.text) for page in (self.before, self.after))
        lines = difflib.unified_diff(old, new, name, name)
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + unended for line in lines)


def safe_fixes(findings: Iterable[Finding]) -> dict[Target, str]:
    """What may be written unasked: only where there is no real text to lose."""
    return {
        finding.place: finding.suggestion
        for finding in findings
        if finding.severity == "error" and finding.place and finding.suggestion is not None
    }


def one_line(text: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def plan(texts: Mapping[Target, str]) -> Iterator[Rewrite | Failure]:
    """What each file would become."""
    by_file: dict[tuple[Path, str], dict[Slot, str]] = defaultdict(dict)
    for place, text in texts.items():
        by_file[place.path, place.digest][place.slot] = one_line(text)
    for (path, digest), slots in by_file.items():
        try:
            page = Page.load(path)
            if hashlib.sha256(page.data).hexdigest() != digest:
                raise SeesayError(words.changed_meanwhile())
            if (after := rewritten(page, slots)).data != page.data:
                yield Rewrite(path, page, after)
        except SeesayError as error:
            yield Failure(str(path), str(error))


def write(texts: Mapping[Target, str]) -> Outcome:
    """Write the texts, as one change that `undo` takes back."""
    outcome = Outcome()
    with open_journal() as journal:
        for step in plan(texts):
            if isinstance(step, Failure):
                outcome.failures.append(step)
                continue
            try:
                journal.replace(step.path, step.before.data, step.after.data)
                outcome.changed.append(step.path)
            except SeesayError as error:
                outcome.failures.append(Failure(str(step.path), str(error)))
    return outcome


def rewritten(page: Page, texts: Mapping[Slot, str]) -> Page:
    pieces, position, ascii_only = [], 0, page.needs_ascii
    for slot in sorted(texts, key=lambda slot: slot.start):
        pieces += [page.text[position : slot.start], fill(slot, texts[slot], ascii_only=ascii_only)]
        position = slot.end
    text = "".join(pieces) + page.text[position:]
    try:
        old, new = page.text.encode(page.encoding), text.encode(page.encoding)
    except UnicodeError as error:
        raise SeesayError(words.cannot_encode(page.encoding)) from error
    mark = page.data[: len(page.data) - len(old)]
    if mark + old != page.data or (mark and mark != "\ufeff".encode(page.encoding, "replace")):
        raise SeesayError(words.cannot_encode(page.encoding))
    after = replace(page, data=mark + new, text=text)
    _confirm(page, after, texts)
    return after


def _confirm(before: Page, after: Page, texts: Mapping[Slot, str]) -> None:
    """Read the result again: it must hold the same images, with just the texts that were meant."""
    old, new = read_images(before).images, read_images(after).images
    if len(old) != len(new):
        raise SeesayError(words.cannot_write_safely())
    for was, now in zip(old, new, strict=True):
        meant = texts.get(was.slot) if was.slot else None
        if now.source != was.source or (meant and now.name != meant):
            raise SeesayError(words.cannot_write_safely())
