"""What `seesay alt` says."""

import re
import time
from collections.abc import Callable

from seesay_engine.alt_text.findings import Finding
from seesay_engine.alt_text.wording.reports import details, place, severity
from seesay_engine.catalogue import _, ngettext

_PROGRESS_SECONDS = 10


def now_and_then(tell: Callable[[str], object]) -> Callable[[int, int], None]:
    """Tells how many pictures have been looked at."""
    told = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal told
        if time.monotonic() - told > _PROGRESS_SECONDS:
            told = time.monotonic()
            # Translators: progress.
            tell(_("Looked at {done} of {total} pictures.").format(done=done, total=total))

    return progress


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


def in_full(finding: Finding) -> str:
    """It starts with the file and line, in the form that editors can jump to."""
    where = f", {place(finding)}" if finding.part else f":{finding.line}"
    first = f"{finding.file}{where}: {severity(finding)}: {finding.message} [{finding.rule}]"
    lines = [first, *(f"  {label}: {value}" for label, value in details(finding))]
    return harmless("\n".join(line.replace("\n", " / ") for line in lines))


def harmless(text: str) -> str:
    """A page must not be able to send commands to the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def waiting(count: int) -> str:
    # Translators: keep --write and --plan FILE.
    return ngettext(
        "{count} proposal waits for approval. Use --write on a terminal, or --plan FILE.",
        "{count} proposals wait for approval. Use --write on a terminal, or --plan FILE.",
        count,
    ).format(count=count)


def left(count: int) -> str:
    # Translators: follows a list of findings that Seesay has no text for, or cannot write.
    return ngettext(
        "{count} finding is left for a person to write.",
        "{count} findings are left for a person to write.",
        count,
    ).format(count=count)


def choices(*, proposed: bool, others: bool) -> str:
    if others:
        # Translators: a question on a terminal. The letters stay as they are.
        return _("Accept (a), choice (its number), edit (e), decorative (d), skip (s) or quit (q)?")
    if proposed:
        # Translators: a question on a terminal. The letters stay as they are.
        return _("Accept (a), edit (e), decorative (d), skip (s) or quit (q)?")
    # Translators: a question on a terminal. The letters stay as they are.
    return _("Edit (e), decorative (d), skip (s) or quit (q)?")


def other_choices() -> str:
    # Translators: the letters stay as they are.
    return _(
        "Type one of those letters, then Enter. Also, r repeats this finding and b goes back. "
        "Quitting writes what you have approved."
    )


def type_text() -> str:
    # Translators: a prompt on a terminal.
    return _("New alt text:")


def planned(count: int, path: str) -> str:
    if not count:
        # Translators: no plan was saved.
        return _("There is nothing to approve, so no plan was saved.")
    if path.lower().endswith(".html"):
        # Translators: {path} is a web page.
        return _("Pictures to approve: {count}. Open {path} in a browser.").format(
            count=count, path=path
        )
    # Translators: keep "yes", "decorative", "approved" and --apply in English.
    return _(
        "Pictures to approve: {count}. In {path}, edit the texts and type yes or decorative under "
        "approved. Then use --apply."
    ).format(count=count, path=path)


def nothing_approved() -> str:
    # Translators: keep "yes", "decorative" and "approved" in English.
    return _("The plan approves nothing. Type yes or decorative under approved, and save it.")


def not_approved(count: int) -> str:
    # Translators: after a plan was applied.
    return ngettext("{count} row is not approved.", "{count} rows are not approved.", count).format(
        count=count
    )


def baseline_kept() -> str:
    # Translators: a baseline lists findings that the author accepts.
    return _("Not everything could be read, so the baseline was left as it was.")


def password() -> str:
    # Translators: a prompt on a terminal. WordPress has this name for it.
    return _("Application password:")


def no_password(variable: str) -> str:
    # Translators: {variable} is the name of an environment variable.
    return _("Put the application password in {variable}, or run this on a terminal.").format(
        variable=variable
    )
