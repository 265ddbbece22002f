"""A file of findings that the author accepts, so that only new ones fail a build."""

import json
import os
import unicodedata
from collections import Counter
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.files import unwritable
from seesay_engine.jobs.alt_text.findings import Audit, Finding
from seesay_engine.jobs.alt_text.inputs import is_url
from seesay_engine.jobs.alt_text.wording import audit as words

_VERSION = 1
# No line number, so that editing elsewhere in a page does not bring a finding back.
_KEY = ("file", "src", "alt", "rule")


def _key(finding: Finding, baseline: Path) -> tuple[str | None, ...]:
    file = finding.file
    if not is_url(file):
        real, folder = Path(file).resolve(), baseline.resolve().parent
        file = (
            Path(os.path.relpath(real, folder)) if real.drive == folder.drive else real
        ).as_posix()
    return _composed(file, finding.src, finding.alt, finding.rule)


def _composed(*texts: str | None) -> tuple[str | None, ...]:
    """macOS may keep the accents of a file's name apart, where other systems join them."""
    return tuple(text and unicodedata.normalize("NFC", text) for text in texts)


def save_baseline(audit: Audit, path: Path) -> None:
    accepted = [dict(zip(_KEY, _key(one, path), strict=True)) for one in audit.findings]
    text = json.dumps({"version": _VERSION, "accepted": accepted}, indent=2)
    try:
        path.write_text(text + "\n", "utf-8", newline="\n")
    except OSError as error:
        raise SeesayError(unwritable(str(path), error)) from error


def load_baseline(path: Path) -> Counter[tuple[str | None, ...]]:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > _VERSION:
            raise SeesayError(words.newer_format(str(path)))
        return Counter(_composed(*(entry[name] for name in _KEY)) for entry in stored["accepted"])
    except json.JSONDecodeError as error:
        raise SeesayError(words.broken_baseline(str(path), error.lineno)) from error
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise SeesayError(words.bad_baseline(str(path))) from error


def apply_baseline(audit: Audit, path: Path) -> None:
    """Take the accepted findings out of `audit`. Each entry excuses one."""
    accepted, kept = load_baseline(path), []
    for result in audit.results:
        if isinstance(result, Finding) and accepted[key := _key(result, path)] > 0:
            accepted[key] -= 1
            audit.accepted += 1
        else:
            kept.append(result)
    audit.results = kept
