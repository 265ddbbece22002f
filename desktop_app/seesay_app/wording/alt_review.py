"""The window in which an author reviews alt text."""

from seesay_engine.alt_text.review import Review
from seesay_engine.alt_text.wording import reports as alt_reports
from seesay_engine.alt_text.wording.review import not_writable
from seesay_engine.catalogue import _, ngettext


def labels() -> dict[str, str]:
    return {
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "folder": _("Site &folder"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "browse": _("&Browse"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "check": _("Chec&k"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "finding": _("F&inding"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "text": _("New alt &text"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "accept": _("&Accept"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "other": _("&Other choice"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "decorative": _("Mark &decorative"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "skip": _("Ski&p"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "previous": _("P&revious"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "next": _("&Next"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "save": _("&Save"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "undo": _("&Undo last save"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "close": _("&Close"),
        # Translators: a control. The letter after & is its key, and must differ from the rest.
        "status": _("Status &message"),
    }


def title() -> str:
    # Translators: the title of a window.
    return _("Review alt text")


def choose_folder() -> str:
    # Translators: an instruction, and the title of a folder chooser.
    return _("Choose the folder of your site")


def no_folder() -> str:
    # Translators: the folder typed is not there.
    return _("There is no such folder. Type its whole path, or use Browse.")


def checking() -> str:
    # Translators: a long job has started.
    return _("Checking. This can take a while.")


def busy() -> str:
    # Translators: a key was pressed during a long job.
    return _("Still working.")


def no_findings() -> str:
    # Translators: there is nothing to step through.
    return _("There are no findings to review.")


def choice(number: int, total: int, text: str) -> str:
    # Translators: {text} is a proposed alt text, which is now in the edit box.
    return _("Choice {number} of {total}: {text}").format(number=number, total=total, text=text)


def no_other_choice() -> str:
    # Translators: Seesay has only one alt text to offer, or none.
    return _("There is no other choice. Type your own text.")


def accepted() -> str:
    # Translators: the new text will be written on saving.
    return _("Accepted.")


def skipped() -> str:
    # Translators: the image will be left as it is.
    return _("Skipped.")


def first() -> str:
    # Translators: there is no finding before this one.
    return _("This is the first finding.")


def last() -> str:
    # Translators: there is no finding after this one.
    return _("That was the last finding. Save to write what you accepted.")


def nothing_accepted() -> str:
    # Translators: Save was pressed too early.
    return _("There is nothing to save. Accept a text first.")


def unsaved(count: int) -> str:
    # Translators: the author is about to lose their decisions.
    return ngettext(
        "{count} accepted text is not saved. Save it, or do that again to discard it.",
        "{count} accepted texts are not saved. Save them, or do that again to discard them.",
        count,
    ).format(count=count)


def finding(review: Review, file: str) -> str:
    finding, decision = review.current, review.decision
    number, total, others = review.position + 1, len(review.findings), len(review.alike) - 1
    # Translators: such as "2 of 14, in about.html".
    place = _("{number} of {total}, in {file}").format(number=number, total=total, file=file)
    lines = [place, alt_reports.heading(finding)]
    lines += (f"{label}: {value}" for label, value in alt_reports.details(finding)[:-1])
    if others:
        # Translators: the same picture is on other pages.
        also = ngettext(
            "Your answer also holds for {count} other place.",
            "Your answer also holds for {count} other places.",
            others,
        )
        lines.append(also.format(count=others))
    if decision:
        # Translators: {text} is the alt text that will be saved.
        lines.append(_("You accepted: {text}").format(text=decision))
    elif decision is not None:
        # Translators: about one image.
        lines.append(_("You marked it as decorative."))
    elif finding.place is None:
        lines.append(not_writable())
    elif finding.suggestion is None:
        # Translators: Seesay has no alt text that it trusts.
        lines.append(_("There is no proposal. Type your own text."))
    # The full stops give a voice its pauses.
    return "\n".join(line if line[-1] in ".!?。" else f"{line}." for line in lines)
