"""A file of findings that the author accepts, so that only new ones fail a build."""

import json
import os
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from seesay_engine.alt_text.atomic_write import save
from seesay_engine.alt_text.findings import Audit, Finding
from seesay_engine.alt_text.inputs import is_url
from seesay_engine.alt_text.secrets import masked
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable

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
    return tuple(text and unicodedata.normalize("NFC", masked(text)) for text in texts)


def save_baseline(audit: Audit, path: Path) -> None:
    accepted = [dict(zip(_KEY, _key(one, path), strict=True)) for one in audit.findings]
    text = json.dumps({"version": _VERSION, "accepted": accepted}, indent=2)
    save(path, f"{text}\n".encode())


def load_baseline(path: Path) -> Counter[tuple[str | None, ...]]:
    name = str(path)
    try:
        stored = json.loads(path.read_bytes())
        version, entries = stored["version"], stored["accepted"]
        if version > _VERSION:
            raise SeesayError(words.newer_format(name))
        return Counter(_entry(entry, at, name) for at, entry in enumerate(list(entries), 1))
    except FileNotFoundError as error:
        raise SeesayError(words.no_baseline(name)) from error
    except OSError as error:
        raise SeesayError(f"{name}: {unreadable(error)}") from error
    except json.JSONDecodeError as error:
        raise SeesayError(words.broken_baseline(name, error.lineno)) from error
    except UnicodeError as error:
        raise SeesayError(words.baseline_not_utf8(name)) from error
    except (LookupError, TypeError, RecursionError) as error:
        raise SeesayError(words.not_a_baseline(name)) from error


def _entry(entry: Any, number: int, path: str) -> tuple[str | None, ...]:
    for key in _KEY:
        if not isinstance(entry, dict) or not isinstance(entry.get(key, 0), str | None):
            raise SeesayError(words.bad_baseline_entry(path, number, key))
    return _composed(*(entry[key] for key in _KEY))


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
