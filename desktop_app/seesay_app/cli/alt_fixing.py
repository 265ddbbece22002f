"""seesay alt fix: shows, saves or writes what is proven or approved."""

import argparse
import difflib
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from seesay_app.cli.alt_approval import ask_about, at_terminal
from seesay_app.cli.alt_sources import audit_of, lasting_names
from seesay_app.cli.console import show, tell
from seesay_app.wording import alt_command as words
from seesay_engine.alt_text import rewrite
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.findings import Audit, Failure, Finding, WriteTarget
from seesay_engine.alt_text.inputs import is_url
from seesay_engine.alt_text.review import grouped
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.wording import reports


def fix(options: argparse.Namespace) -> int:
    if options.plan and (options.write or options.unreviewed):
        options.wrong_call("--plan changes nothing: write what it approves with --apply")
    if options.apply and options.unreviewed:
        options.wrong_call("--apply writes only what was approved: leave out --unreviewed")
    if options.apply:
        return _apply(options)
    _check_sources(options)
    if options.plan:
        return _plan(options)
    audit = audit_of(options)
    texts = (rewrite.sure_fixes if options.unreviewed else rewrite.proven_fixes)(audit.findings)
    left = [finding for finding in audit.findings if finding.place not in texts]
    asks = options.write and not options.unreviewed and at_terminal()
    if asks:
        texts |= ask_about(finding for finding in left if finding.place)
        left = [finding for finding in left if finding.place not in texts]
    failures, endings = (_write if options.write else _show_changes)(texts, audit.findings)
    listed = [words.in_full(one) for one in left if not (asks and one.place)]
    waiting = len(grouped(one for one in left if one.place and one.proposal))
    others = sum(not (one.place and one.proposal) for one in left)
    endings += [words.waiting(waiting)] * bool(waiting) + [words.left(others)] * bool(others)
    return _finish(audit, failures, [*listed, *reports.summary(audit), *endings])


def _check_sources(options: argparse.Namespace) -> None:
    if not options.sources:
        options.wrong_call("name a file or a folder")
    if any(map(is_url, options.sources)) and not options.wordpress:
        options.wrong_call("fix changes source files: name a file or a folder, or add --wordpress")


def _finish(audit: Audit, failures: Sequence[Failure], lines: Sequence[str]) -> int:
    told = (f"{one.source}: {one.error}" for one in (*audit.failures, *failures))
    tell("\n".join([*told, *lines]))
    return int(bool(failures) or not audit.complete)


def _plan(options: argparse.Namespace) -> int:
    from seesay_engine.alt_text.plans import saving

    if options.plan.suffix.lower() not in saving.SUFFIXES:
        options.wrong_call("the name given to --plan must end in .xlsx, .csv or .html")
    saving.refuse_to_replace(options.plan)
    audit = audit_of(options)
    rows = saving.save_plan(audit.findings, lasting_names(options.sources), options.plan)
    left = [words.in_full(one) for one in audit.findings if not one.place]
    endings = [words.planned(rows, str(options.plan)), *[words.left(len(left))] * bool(left)]
    return _finish(audit, [], [*left, *reports.summary(audit), *endings])


def _apply(options: argparse.Namespace) -> int:
    from seesay_engine.alt_text.plans.reading import read_plan

    plan = read_plan(options.apply)
    if not plan.approvals:
        tell(words.nothing_approved())
        return 1
    # A password goes only to an address that the user has typed.
    options.sources = options.sources or [one for one in plan.sources if not is_url(one)]
    _check_sources(options)
    audit = audit_of(options)
    texts, skipped = plan.texts_for(audit.findings)
    failures, endings = _write(texts, audit.findings)
    endings += [words.not_approved(plan.waiting)] * bool(plan.waiting)
    return _finish(audit, [*skipped, *failures], endings)


def _write(
    texts: Mapping[WriteTarget, str], _findings: Sequence[Finding]
) -> tuple[list[Failure], list[str]]:
    outcome = rewrite.write(texts)
    for path in outcome.changed:
        show(str(path))
    changed = set(outcome.changed)
    mended = words.mended(sum(place.path in changed for place in texts))
    endings = [f"{mended} {words.changed(len(changed))}", *[words.how_to_undo()] * bool(changed)]
    return outcome.failures, endings


def _show_changes(
    texts: Mapping[WriteTarget, str], findings: Sequence[Finding]
) -> tuple[list[Failure], list[str]]:
    failures, count = [], 0
    for step in rewrite.rewrites(texts):
        if isinstance(step, Failure):
            failures.append(step)
            continue
        count += 1
        if isinstance(step.before, TextFile) and isinstance(step.after, TextFile):
            # As bytes, or Windows would double the line ends of the files.
            diff = _diff(step.path, step.before.page.text, step.after.page.text)
            sys.stdout.buffer.write(masked(diff).encode(errors="backslashreplace"))
            sys.stdout.flush()
        else:
            for one in findings:
                if one.place and one.place in texts and one.place.path == step.path:
                    show(words.in_full(one))
    return failures, [words.would_change(count) if count else words.changed(0)]


def _diff(path: object, before: str, after: str) -> str:
    if isinstance(path, Path):
        path = (
            path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        ).as_posix()
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = difflib.unified_diff(old, new, str(path), str(path))
    unended = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith("\n") else line + unended for line in lines)
