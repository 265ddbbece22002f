"""How the findings of an alt text audit are told and summed up."""

import re

from seesay_engine.catalogue import _, ngettext
from seesay_engine.jobs.alt_text.findings import Audit, Finding, Gap


def title() -> str:
    # Translators: the title of a report.
    return _("Alt text report")


def thumbnail(line: int) -> str:
    # Translators: alt text for a small copy of the picture that a finding is about.
    return _("Thumbnail of the picture on line {line}").format(line=line)


def _severity(finding: Finding) -> str:
    # Translators: how grave a finding is.
    return _("error") if finding.severity == "error" else _("warning")


def heading(finding: Finding) -> str:
    # Translators: {severity} is "error" or "warning", and {message} is a sentence.
    return _("Line {line}, {severity}: {message}").format(
        line=finding.line, severity=_severity(finding), message=finding.message
    )


def details(finding: Finding) -> list[tuple[str, str]]:
    """A label and a value for each thing that is known."""
    # Translators: stands for empty alt text, which tells screen readers to skip an image.
    empty = _("empty, which marks it as decorative")
    known = (
        # Translators: a label for the address of an image.
        (_("Picture"), finding.src or None),
        # Translators: a label for the alt text that an image has now.
        (_("Present text"), finding.alt),
        # Translators: a label for the alt text that Seesay proposes.
        (_("Proposal"), finding.suggestion),
    )
    return [(label, value or empty) for label, value in known if value is not None]


def in_full(finding: Finding) -> str:
    """It starts with the file and line, in the form that editors can jump to."""
    first = (
        f"{finding.file}:{finding.line}: {_severity(finding)}: {finding.message} [{finding.rule}]"
    )
    lines = [first, *(f"  {label}: {value}" for label, value in details(finding))]
    # A page must not be able to send commands to the terminal.
    return "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines)


def summary(audit: Audit) -> list[str]:
    if not audit.pages:
        # Translators: nothing that was named could be read as a web page. Keep https://.
        return [_("No pages were read. Name a page, its folder, or an address with https://.")]
    if not audit.images:
        # Translators: {count} is the number of pages that were read.
        return [
            ngettext(
                "No images were found in {count} page. Check that this is the right place.",
                "No images were found in {count} pages. Check that this is the right place.",
                audit.pages,
            ).format(count=audit.pages)
        ]
    counts = {
        "images": audit.images,
        "pages": audit.pages,
        "errors": audit.errors,
        "warnings": len(audit.findings) - audit.errors,
    }
    # Translators: sums up a check of alt text.
    lines = [
        _("Pages: {pages}. Images: {images}. Errors: {errors}. Warnings: {warnings}.").format(
            **counts
        )
    ]
    if audit.accepted:
        # Translators: a baseline lists findings that the author accepts.
        lines.append(_("Accepted by the baseline: {count}.").format(count=audit.accepted))
    for gap, count in audit.gaps.most_common():
        file, line = audit.first_gaps[gap]
        # Translators: where an image that was not checked is.
        example = _("See line {line} of {file}.").format(line=line, file=file)
        lines.append(f"{_gap(gap, count)} {example}")
    return [*lines, audit.missing_model] if audit.missing_model else lines


def _gap(gap: Gap, count: int) -> str:
    reason = {
        # Translators: why an image was not compared with its picture.
        "computed": _("Code decides the picture or the text, so check the built site too."),
        # Translators: why an image was not compared with its picture.
        "not-found": _(
            "The picture was not found. Name its folder with seesay alt check --static."
        ),
        # Translators: why an image was not compared with its picture.
        "outside": _(
            "The picture is outside the site's folder. "
            "Name its folder with seesay alt check --static."
        ),
        # Translators: why an image was not compared with its picture.
        "remote": _("The picture is on the web. Use seesay alt check --remote to fetch it."),
        # Translators: why an image was not compared with its picture.
        "unreadable": _("The picture could not be opened."),
        # Translators: why an image was not compared with its picture.
        "no-model": _("A model is missing."),
    }[gap]
    # Translators: {reason} is a sentence.
    return ngettext(
        "{count} image was not fully checked. {reason}",
        "{count} images were not fully checked. {reason}",
        count,
    ).format(count=count, reason=reason)


def looked_at(done: int, total: int) -> str:
    # Translators: progress.
    return _("Looked at {done} of {total} pictures.").format(done=done, total=total)


def would_change(count: int) -> str:
    # Translators: follows a list of changes.
    return ngettext(
        "{count} file would change. Add --write to change it.",
        "{count} files would change. Add --write to change them.",
        count,
    ).format(count=count)


def changed(count: int) -> str:
    # Translators: after alt text was written.
    return ngettext(
        "Changed {count} file.",
        "Changed {count} files.",
        count,
    ).format(count=count)


def mended(count: int) -> str:
    # Translators: after alt text was written.
    return ngettext("Mended {count} error.", "Mended {count} errors.", count).format(count=count)


def how_to_undo() -> str:
    # Translators: keep the command as it is.
    return _("To take this back, run seesay alt undo with the same path.")


def restored(count: int) -> str:
    # Translators: after undoing.
    return ngettext(
        "Restored {count} file.",
        "Restored {count} files.",
        count,
    ).format(count=count)


def left_for_a_person(count: int) -> str:
    # Translators: follows a list of findings that Seesay will not mend by itself.
    return ngettext(
        "{count} finding is left for a person. Review it in the Seesay window.",
        "{count} findings are left for a person. Review them in the Seesay window.",
        count,
    ).format(count=count)


def not_a_report(path: str) -> str:
    # Translators: {path} is the file that the report was to be saved as.
    return _("{path} exists and is not a Seesay report. Choose another name.").format(path=path)
