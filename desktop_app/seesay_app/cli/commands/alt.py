"""seesay alt: check, fix and undo."""

import argparse
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from seesay_app.cli.console import show, show_failure, show_json, tell
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.alt_text.findings import Audit, Failure
from seesay_engine.jobs.alt_text.wording import reports as words
from seesay_engine.models.loaded import Models

SUMMARY = "check a website's alt text, and mend it in the source files"

_PROGRESS_SECONDS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("check", help="list what is wrong", allow_abbrev=False)
    add = check.add_argument
    add("sources", nargs="+", metavar="PATH|URL", help="a page, a folder or a sitemap")
    add("--json", action="store_true", help="print one line of JSON for each finding")
    add("--report", type=Path, metavar="FILE", help="also save a report, as .html or .csv")
    add("--baseline", type=Path, metavar="FILE", help="leave out the findings in this file")
    add("--accept", action="store_true", help="first save all present findings as the baseline")
    fix = actions.add_parser("fix", help="fill in what is missing", allow_abbrev=False)
    fix.add_argument("sources", nargs="+", metavar="PATH", help="a page or a folder")
    fix.add_argument("--write", action="store_true", help="change the files, not just show a diff")
    for add in (check.add_argument, fix.add_argument):
        add(
            "--static", action="append", default=[], metavar="FOLDER", help="find pictures here too"
        )
        add("--remote", action="store_true", help="fetch pictures from other sites")
    undo = actions.add_parser("undo", help="take back the latest fix")
    undo.add_argument("path", type=Path, metavar="PATH", help="a page or a folder")


def run(options: argparse.Namespace) -> int:
    return {"check": _check, "fix": _fix, "undo": _undo}[options.action](options)


def _audit(options: argparse.Namespace) -> Audit:
    from seesay_engine.jobs.alt_text.audit import audit

    told = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal told
        if time.monotonic() - told > _PROGRESS_SECONDS:
            told = time.monotonic()
            tell(words.looked_at(done, total))

    return audit(
        Models(), options.sources, static=options.static, remote=options.remote, progress=progress
    )


def _tell_failures(failures: Iterable[Failure]) -> None:
    for failure in failures:
        tell(f"{failure.source}: {failure.error}")


def _check(options: argparse.Namespace) -> int:
    from seesay_engine.jobs.alt_text import baseline, reports

    if options.report and options.report.suffix.lower() not in reports.FORMATS:
        options.wrong_call("the name given to --report must end in .html or .csv")
    if options.accept and not options.baseline:
        options.wrong_call("--accept needs --baseline FILE")
    # Before the long part, and so that neither option overwrites a file of another kind.
    if options.baseline and (options.baseline.exists() or not options.accept):
        baseline.load_baseline(options.baseline)
    if options.report:
        reports.refuse_to_replace_a_page(options.report)
    audit = _audit(options)
    if options.accept:
        baseline.save_baseline(audit, options.baseline)
    if options.baseline:
        baseline.apply_baseline(audit, options.baseline)
    for result in audit.results:
        if isinstance(result, Failure):
            show_failure(result.source, SeesayError(result.error), as_json=options.json)
        elif options.json:
            show_json(result.fields())
        else:
            show(words.in_full(result))
    tell("\n".join(words.summary(audit)))
    if options.report:
        reports.save_report(audit, options.report)
    return int(bool(audit.errors or audit.failures))


def _fix(options: argparse.Namespace) -> int:
    from seesay_engine.jobs.alt_text import rewrite
    from seesay_engine.jobs.alt_text.inputs import is_url

    if any(map(is_url, options.sources)):
        options.wrong_call("fix changes source files: name a file or a folder, not a URL")
    audit = _audit(options)
    fixes = rewrite.safe_fixes(audit.findings)
    left = [finding for finding in audit.findings if finding.place not in fixes]
    if options.write:
        outcome = rewrite.write(fixes)
        for path in outcome.changed:
            show(str(path))
        changed = set(outcome.changed)
        mended = words.mended(sum(place.path in changed for place in fixes))
        failures, endings = outcome.failures, [f"{mended} {words.changed(len(changed))}"]
        endings += [words.how_to_undo()] if outcome.changed else []
    else:
        steps = list(rewrite.plan(fixes))
        diffs = [step.diff() for step in steps if isinstance(step, rewrite.Rewrite)]
        # As bytes, or Windows would double the line ends of the files.
        sys.stdout.buffer.write("".join(diffs).encode(errors="backslashreplace"))
        sys.stdout.flush()
        failures = [step for step in steps if isinstance(step, Failure)]
        endings = [words.would_change(len(diffs)) if diffs else words.changed(0)]
    _tell_failures([*audit.failures, *failures])
    endings += [words.left_for_a_person(len(left))] if left else []
    tell("\n".join([*map(words.in_full, left), *words.summary(audit), *endings]))
    return int(bool(audit.failures or failures))


def _undo(options: argparse.Namespace) -> int:
    from seesay_engine.jobs.alt_text.journal import undo

    outcome = undo(options.path)
    for path in outcome.changed:
        show(str(path))
    _tell_failures(outcome.failures)
    tell(words.restored(len(outcome.changed)))
    return int(bool(outcome.failures))
