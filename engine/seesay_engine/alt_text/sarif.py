"""An audit as SARIF 2.1.0, which code hosts show beside the lines of a change."""

import json
import re
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote

from seesay_engine.alt_text.findings import Audit, Finding, Rule, criterion_of, severity_of
from seesay_engine.alt_text.inputs import is_url
from seesay_engine.alt_text.wording import reports as words
from seesay_engine.alt_text.wording.audit import message
from seesay_engine.version import VERSION


def as_sarif(audit: Audit) -> str:
    rules = [
        {
            "id": rule,
            "shortDescription": {"text": message(rule)},
            "defaultConfiguration": {"level": severity_of(rule)},
            "properties": {"tags": ["accessibility", f"WCAG {criterion_of(rule)}"]},
        }
        for rule in get_args(Rule)
    ]
    troubles = [
        {"level": "error", "message": {"text": one.error}, "locations": [_location(one.source)]}
        for one in audit.failures
    ]
    run = {
        "tool": {"driver": {"name": "Seesay", "version": VERSION, "rules": rules}},
        "invocations": [
            {"executionSuccessful": audit.complete, "toolExecutionNotifications": troubles}
        ],
        "results": [*map(_result, audit.findings)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _result(finding: Finding) -> dict[str, Any]:
    details = (f"{label}: {value}" for label, value in words.details(finding))
    text = "\n".join(
        [
            words.heading(finding) if finding.part else finding.message,
            *details,
            *[finding.file] * is_url(finding.file),
        ]
    )
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        # Brackets would make a link of an author's text.
        "message": {"text": text.replace("[", r"\[").replace("]", r"\]")},
        "locations": [_location(finding.file, 1 if finding.part else finding.line)],
    }


def _location(file: str, line: int = 1) -> dict[str, Any]:
    if is_url(file):
        # GitHub refuses a whole report if one location has another scheme than the checkout's.
        uri = quote(re.sub(r"/$", "/index.html", file.partition("//")[2]), errors="replace")
    else:
        path, here = Path(file).absolute(), Path.cwd()
        within = path.is_relative_to(here) and path.relative_to(here).as_posix()
        uri = quote(within, errors="surrogateescape") if within else path.as_uri()
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}}
