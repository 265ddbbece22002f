"""A plan: proposals that are saved for a person to approve."""

from seesay_engine.catalogue import _, ngettext


def title() -> str:
    # Translators: the title of a page.
    return _("Approve alt text")


def how() -> str:
    # Translators: a hint in a spreadsheet. Keep "yes" and "decorative" in English.
    return _("Type yes to write the text beside this cell, or decorative. Leave it empty to skip.")


def how_on_a_page(count: int) -> str:
    # Translators: the first words of a page.
    return ngettext(
        "There is {count} picture. Approve its text or change it, then press Save at the end.",
        "There are {count} pictures, each under a heading. Approve or change their texts, then "
        "press Save at the end.",
        count,
    ).format(count=count)


def labels() -> dict[str, str]:
    return {
        # Translators: a label for what is wrong with an image.
        "problem": _("Problem"),
        # Translators: a label for the alt text that an image has now.
        "present": _("Present text"),
        # Translators: a label for where a proposed alt text comes from.
        "basis": _("Based on"),
        # Translators: a label for how far a proposed alt text can be trusted.
        "certainty": _("Certainty"),
        # Translators: a label for further proposed alt texts.
        "alternatives": _("Other choices"),
        # Translators: a label for all the values or words of a chart or a diagram.
        "long description": _("Long description, for the page"),
        # Translators: a label for how many times a picture is shown.
        "uses": _("Times used"),
        # Translators: a label for the pages that show a picture.
        "where": _("Where"),
        # Translators: a choice about one picture.
        "no": _("Skip"),
        # Translators: a choice about one picture.
        "yes": _("Approve"),
        # Translators: a choice about one picture.
        "decorative": _("Mark as decorative"),
    }


def heading(number: int, total: int, name: str) -> str:
    # Translators: {name} is that of a picture's file.
    return _("{number} of {total}: {name}").format(number=number, total=total, name=name)


def thumbnail(number: int) -> str:
    # Translators: alt text for a small copy of a picture.
    return _("Thumbnail of picture {number}").format(number=number)


def text_for(number: int) -> str:
    # Translators: the label of a text box.
    return _("Alt text for picture {number}").format(number=number)


def decision_for(number: int) -> str:
    # Translators: the label of a group of choices.
    return _("Decision for picture {number}").format(number=number)


def finish() -> str:
    # Translators: the last heading of a page.
    return _("Finish")


def save() -> str:
    # Translators: a button.
    return _("Save")


def saved(name: str) -> str:
    # Translators: keep the command as it is.
    return _("Saved as {name} in your downloads. Now run: seesay alt fix --apply {name}").format(
        name=name
    )


def exists(path: str) -> str:
    # Translators: {path} is the file that a plan was to be saved as.
    return _("{path} exists, and may hold somebody's work. Choose another name.").format(path=path)


def row(path: str, number: int) -> str:
    # Translators: a row of a spreadsheet.
    return _("{path}, row {number}").format(path=path, number=number)


def changed_since() -> str:
    # Translators: follows a row of a plan.
    return _(
        "This image was mended or changed after the plan was made, so it was skipped. If it was "
        "not, give the same --static as then."
    )


def twice(number: int) -> str:
    # Translators: follows a row of a plan.
    return _("Row {number} approves another text for the same image. Delete one.").format(
        number=number
    )


def unknown_answer(answer: str) -> str:
    # Translators: follows a row of a plan. Keep "approved", "yes", "no" and "decorative".
    return _('The approved column says "{answer}". Type yes, no or decorative.').format(
        answer=answer
    )


def no_id() -> str:
    # Translators: follows a row of a plan. Keep "id".
    return _("Its id is missing or was changed. Copy it from a new plan.")


def spoilt() -> str:
    # Translators: follows a row of a plan.
    return _(
        "The spreadsheet may have lost letters of this text, or made a date or a formula of it. "
        "Type it again as text, and save the file as .xlsx or as CSV UTF-8."
    )


def is_the_page() -> str:
    # Translators: follows the name of a file.
    return _("This is the page. Open it, press Save there, and apply the CSV file that it saves.")


def not_a_plan() -> str:
    # Translators: follows the name of a file. Keep "approved", "text" and "id".
    return _(
        "This is not a plan: no row has the headings approved, text and id. Make one with --plan."
    )
