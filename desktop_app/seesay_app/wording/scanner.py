"""What is said about scanning."""

from seesay_engine.catalogue import _


def scanning() -> str:
    # Translators: a document scanner is at work, which takes a while.
    return _("Scanning.")


def no_sane() -> str:
    # Translators: keep scanimage, SANE and the names of the packages.
    return _(
        "Scanning needs SANE's scanimage program. Install sane-utils or sane-backends, or scan "
        "to a file and open that."
    )


def none() -> str:
    # Translators: no document scanner was found.
    return _("There is no scanner. Connect one and turn it on, and try again.")


def absent(name: str) -> str:
    # Translators: {name} is a document scanner's name.
    return _("Scanner {name} is not connected. Connect it and turn it on.").format(name=name)


def trouble(kind: str) -> str:
    return {
        # Translators: about a document scanner.
        "busy": _("The scanner is busy. Close other programs that use it, and try again."),
        # Translators: about a document scanner.
        "jammed": _("Paper is jammed in the scanner. Take it out, and try again."),
        # Translators: about a document scanner.
        "empty": _("The scanner's feeder is empty. Put a page in, and try again."),
        # Translators: about a document scanner.
        "open": _("The scanner's cover is open. Close it, and try again."),
        # Translators: about a document scanner. Keep "scanner", the name of a group of users.
        "denied": _(
            "Seesay is not allowed to use the scanner. Add your user to the group scanner."
        ),
        # Translators: about a document scanner.
        "failed": _("The scanner did not finish. Turn it off and on, and try again."),
    }[kind]
