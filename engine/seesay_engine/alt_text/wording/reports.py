"""How the findings of an alt text audit are told and summed up."""

from seesay_engine.alt_text.findings import Audit, Finding, SkipReason
from seesay_engine.catalogue import _, ngettext


def title() -> str:
    # Translators: the title of a report.
    return _("Alt text report")


def thumbnail(line: int) -> str:
    # Translators: alt text for a small copy of the picture that a finding is about.
    return _("Thumbnail of the picture on line {line}").format(line=line)


def severity(finding: Finding) -> str:
    # Translators: how grave a finding is.
    return _("error") if finding.severity == "error" else _("warning")


def place(finding: Finding) -> str:
    """Where it is within its file."""
    where = {
        # Translators: where an image is in its file.
        "line": _("Line {number}"),
        # Translators: where an image is in its file.
        "slide": _("Slide {number}"),
        # Translators: where an image is in a spreadsheet.
        "sheet": _("Sheet {number}"),
        # Translators: where an image is in its file.
        "page": _("Page {number}"),
        # Translators: where an image is in a Jupyter notebook.
        "cell": _("Cell {number}"),
        # Translators: which of a document's pictures is meant.
        "picture": _("Picture {number}"),
    }[finding.unit].format(number=finding.line)
    return f"{finding.within}, {where}" if finding.within else where


def basis(finding: Finding) -> str:
    """Where its proposal comes from, and so how far to trust it."""
    return {
        None: "",
        # Translators: where a proposed alt text comes from.
        "spacer": _("the picture shows nothing"),
        # Translators: where a proposed alt text comes from.
        "trim": _("the picture looks like a border or a spacer"),
        # Translators: where a proposed alt text comes from.
        "beside": _("the words beside it say enough"),
        # Translators: where a proposed alt text comes from.
        "author": _("the author's own words"),
        # Translators: where a proposed alt text comes from.
        "metadata": _("the title inside the picture's file"),
        # Translators: where a proposed alt text comes from.
        "link": _("where the link goes"),
        # Translators: where a proposed alt text comes from.
        "file": _("the name of the file"),
        # Translators: where a proposed alt text comes from.
        "heading": _("the heading"),
        # Translators: where a proposed alt text comes from.
        "print": _("words read in the picture"),
        # Translators: where a proposed alt text comes from.
        "model": _("a model's description, which may be false"),
        # Translators: where a proposed alt text comes from.
        "page": _("a name on the page, and the picture"),
        # Translators: where a proposed alt text comes from.
        "editor": _("the present text, with a word mended"),
    }[finding.basis]


def certainty(finding: Finding) -> str:
    return {
        None: "",
        # Translators: how far a proposed alt text can be trusted.
        "sure": _("sure"),
        # Translators: how far a proposed alt text can be trusted.
        "likely": _("likely"),
        # Translators: how far a proposed alt text can be trusted.
        "guess": _("a guess"),
    }[finding.certainty]


def reason(finding: Finding) -> str:
    return {
        None: "",
        # Translators: why there is no proposed alt text.
        "no-picture": _("Seesay could not look at the picture"),
        # Translators: why there is no proposed alt text.
        "unknown-link": _("nothing says where the link goes or what the button does"),
        # Translators: why there is no proposed alt text.
        "language": _("the pack for the page's language is not installed"),
        # Translators: why there is no proposed alt text.
        "unclear": _("Seesay cannot tell what the picture shows"),
        # Translators: why there is no proposed alt text.
        "said-already": _("the caption says all that Seesay can see"),
    }[finding.reason]


def decorative_because(finding: Finding) -> str:
    # Translators: explains an empty proposal. {basis} is such as "the picture shows nothing".
    return _("decorative, since {basis}").format(basis=basis(finding))


def heading(finding: Finding) -> str:
    if finding.part:
        # Translators: {place} is such as "Slide 3", {severity} is "error" or "warning".
        return _("{place}, {severity}: {message}").format(
            place=place(finding), severity=severity(finding), message=finding.message
        )
    # Translators: {severity} is "error" or "warning", and {message} is a sentence.
    return _("Line {line}, {severity}: {message}").format(
        line=finding.line, severity=severity(finding), message=finding.message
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
        # Translators: a label for where a proposed alt text comes from.
        (_("Based on"), basis(finding) or None),
        # Translators: a label for how far a proposed alt text can be trusted.
        (_("Certainty"), certainty(finding) or None),
        *(
            # Translators: a label for a further proposed alt text.
            (_("Choice {number}").format(number=number), text)
            for number, text in enumerate(finding.alternatives, 2)
        ),
        # Translators: a label for all the values or words of a chart or a diagram.
        (_("Long description, for the page"), finding.long_description),
        # Translators: a label for why Seesay has no alt text to offer.
        (_("No proposal, since"), reason(finding) or None),
        ("WCAG", finding.wcag),
    )
    return [(label, value or empty) for label, value in known if value is not None]


def summary(audit: Audit) -> list[str]:
    if audit.excluded and not audit.pages:
        # Translators: every file that was named is one that the settings leave out.
        return [_("The settings exclude all that was named.")]
    if not audit.pages:
        # Translators: nothing that was named could be read as a web page. Keep https://.
        return [_("No pages were read. Name a page, its folder, or an address with https://.")]
    notes = ((_blocked, audit.blocked), (_untagged, audit.untagged), (_private, audit.private))
    return [*_counts(audit), *(note(", ".join(sorted(some)[:5])) for note, some in notes if some)]


def _untagged(files: str) -> str:
    # Translators: {files} lists PDF files.
    return _("Untagged, and so hard to read with a screen reader: {files}.").format(files=files)


def _private(kinds: str) -> str:
    # Translators: {kinds} lists kinds of WordPress post, such as feedback.
    return _("WordPress keeps these private, so they were not checked: {kinds}.").format(
        kinds=kinds
    )


def _blocked(sites: str) -> str:
    # Translators: {sites} lists web sites. Keep --remote.
    return _(
        "Pages were shown without their scripts or styles from {sites}. Use --remote to load them."
    ).format(sites=sites)


def _counts(audit: Audit) -> list[str]:
    if not audit.images and not audit.skipped:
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
    for why, count in audit.skipped.most_common():
        file, line = audit.first_skipped[why]
        # Translators: where an image that was not checked is.
        example = _("See line {line} of {file}.").format(line=line, file=file)
        lines.append(f"{_skipped(why, count)} {example}")
    return [*lines, audit.missing_model] if audit.missing_model else lines


def _skipped(why: SkipReason, count: int) -> str:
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
        # Translators: why an image was not checked. Keep "components".
        "unjudged": _(
            "Seesay cannot tell how it is shown. Check the built site, or name its component or "
            "shortcode under components in the settings."
        ),
    }[why]
    # Translators: {reason} is a sentence.
    return ngettext(
        "{count} image was not fully checked. {reason}",
        "{count} images were not fully checked. {reason}",
        count,
    ).format(count=count, reason=reason)


def not_a_report(path: str) -> str:
    # Translators: {path} is the file that the report was to be saved as.
    return _("{path} exists and is not a Seesay report. Choose another name.").format(path=path)
