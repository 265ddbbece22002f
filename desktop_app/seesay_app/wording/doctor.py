"""The lines of `seesay doctor`."""

from seesay_engine.catalogue import _


def describing_topic() -> str:
    # Translators: a part of Seesay that is checked.
    return _("Describing")


def reading_topic() -> str:
    # Translators: a part of Seesay that is checked.
    return _("Reading")


def editing_topic() -> str:
    # Translators: a part of Seesay that is checked.
    return _("Editing captions")


def desktop_topic() -> str:
    # Translators: a part of Seesay that is checked.
    return _("Window and sound")


def result(topic: str, detail: str, *, works: bool) -> str:
    if works:
        # Translators: {topic} is a part of Seesay, and {detail} a sentence.
        return _("{topic}: works. {detail}").format(topic=topic, detail=detail)
    # Translators: {topic} is a part of Seesay, and {detail} a sentence with the remedy.
    return _("{topic}: not working. {detail}").format(topic=topic, detail=detail)


def sample(answer: str) -> str:
    # Translators: {answer} is what Seesay made of a sample picture.
    return _("The sample gave: {answer}").format(answer=answer)


def wrong_sample(answer: str) -> str:
    # Translators: {answer} is what Seesay made of a sample picture.
    return _('The sample gave the wrong answer, "{answer}". Install Seesay again.').format(
        answer=answer
    )


def cannot_load(error: Exception) -> str:
    # Translators: {reason} is a technical message that names a library.
    return _("A library is missing: {reason}. Install it, and try again.").format(reason=error)


def folder(path: str) -> str:
    # Translators: {path} is a folder.
    return _("Models are kept under {path}").format(path=path)


def log_file(path: str) -> str:
    # Translators: {path} is a file.
    return _("The app's log, which holds nothing from your pictures, is {path}").format(path=path)
