"""seesay alt: check, fix and undo."""

import argparse
from pathlib import Path

from seesay_app.cli.console import show, show_failure, show_json, tell
from seesay_engine.errors import SeesayError

SUMMARY = "check the alt text of a website or a document, and mend it"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("check", help="list what is wrong", allow_abbrev=False)
    add = check.add_argument
    add("sources", nargs="+", metavar="PATH|URL", help="a page, a document, a folder or a sitemap")
    add("--json", action="store_true", help="print one line of JSON for each finding")
    add("--report", type=Path, metavar="FILE", help="also save a report: .html, .csv or .sarif")
    add("--baseline", type=Path, metavar="FILE", help="leave out the findings in this file")
    add("--accept", action="store_true", help="first save all present findings as the baseline")
    add("--fail-on-warnings", action="store_true", help="exit with 1 after a warning too")
    add("--no-proposals", action="store_true", help="only find faults, which is much quicker")
    add("--render", action="store_true", help="check HTML pages as a browser shows them")
    fix = actions.add_parser("fix", help="fill in what is missing", allow_abbrev=False)
    add = fix.add_argument
    add("sources", nargs="*", metavar="PATH", help="a page, a document or a folder")
    add("--write", action="store_true", help="change the files; on a terminal, ask about each")
    add("--unreviewed", action="store_true", help="take the sure proposals too, with no approval")
    add = fix.add_mutually_exclusive_group().add_argument
    add("--plan", type=Path, metavar="FILE", help="save proposals to approve: .xlsx, .csv or .html")
    add("--apply", type=Path, metavar="FILE", help="write what this plan approves")
    for add in (check.add_argument, fix.add_argument):
        add(
            "--static", action="append", default=[], metavar="FOLDER", help="find pictures here too"
        )
        add("--remote", action="store_true", help="fetch pictures from other sites")
        add("--exclude", action="append", default=[], metavar="PATTERN", help="as in .gitignore")
        add(
            "--settings",
            type=Path,
            metavar="FILE",
            help="use this file, not the nearest seesay.toml",
        )
    undo = actions.add_parser("undo", help="take back the latest fix", allow_abbrev=False)
    undo.add_argument("path", metavar="PATH", help="a page, a document or a folder")
    for add in (check.add_argument, fix.add_argument, undo.add_argument):
        add("--wordpress", action="store_true", help="the address is a WordPress site's")
        add("--user", metavar="NAME", help="sign in to WordPress, with an application password")


def run(options: argparse.Namespace) -> int:
    if options.user and not options.wordpress:
        options.wrong_call("--user needs --wordpress")
    if options.action == "fix":
        from seesay_app.cli.alt_fixing import fix

        return fix(options)
    return _check(options) if options.action == "check" else _undo(options)


def _check(options: argparse.Namespace) -> int:
    from seesay_app.cli.alt_sources import audit_of
    from seesay_app.wording.alt_command import baseline_kept, in_full
    from seesay_engine.alt_text import baseline, reports
    from seesay_engine.alt_text.findings import Failure
    from seesay_engine.alt_text.wording.reports import summary

    if options.report and options.report.suffix.lower() not in reports.FORMATS:
        options.wrong_call("the name given to --report must end in .html, .csv or .sarif")
    if options.accept and not options.baseline:
        options.wrong_call("--accept needs --baseline FILE")
    if options.render and options.wordpress:
        options.wrong_call("to render a WordPress site, name its sitemap and leave out --wordpress")
    # Before the long part, and so that neither option overwrites a file of another kind.
    had_baseline = options.baseline and options.baseline.exists()
    if had_baseline or (options.baseline and not options.accept):
        baseline.load_baseline(options.baseline)
    if options.report:
        reports.refuse_to_replace_another_file(options.report)
    audit = audit_of(options)
    audit.fail_on_warnings |= options.fail_on_warnings
    if options.accept and had_baseline and not audit.complete:
        tell(baseline_kept())  # or a mistyped name would empty it
    elif options.accept:
        baseline.save_baseline(audit, options.baseline)
    if options.baseline:
        baseline.apply_baseline(audit, options.baseline)
    for result in audit.results:
        if isinstance(result, Failure):
            show_failure(result.source, SeesayError(result.error), as_json=options.json)
        elif options.json:
            show_json(result.fields())
        else:
            show(in_full(result))
    tell("\n".join(summary(audit)))
    if options.report:
        reports.save_report(audit, options.report)
    return int(not audit.passes)


def _undo(options: argparse.Namespace) -> int:
    from seesay_app.cli.alt_sources import wordpress_at
    from seesay_app.wording.alt_command import restored
    from seesay_engine.alt_text.inputs import is_url
    from seesay_engine.alt_text.journal import undo

    is_site = options.wordpress or is_url(options.path)
    outcome = wordpress_at(options.path, options).undo() if is_site else undo(Path(options.path))
    for path in outcome.changed:
        show(str(path))
    for failure in outcome.failures:
        tell(f"{failure.source}: {failure.error}")
    tell(restored(len(outcome.changed)))
    return int(bool(outcome.failures))
