"""What is said while models are offered, installed and removed."""

from seesay_engine.catalogue import _
from seesay_engine.models.store.wording import megabytes


def unknown(name: str) -> str:
    # Translators: {name} is what the user typed. Keep the command.
    return _(
        "{name} is not a model's name, nor a file or folder that holds a model. Run \"seesay "
        'models list" for the names.'
    ).format(name=name)


def offer(title: str, size: int) -> str:
    # Translators: asks for consent. {title} names a model, such as "the picture encoder".
    return _("Download {title}, {size} megabytes?").format(title=title, size=megabytes(size))


def offer_both(first: str, second: str, first_size: int, second_size: int) -> str:
    # Translators: asks for consent at the first start. {first} and {second} name models.
    return _(
        "Download {first}, {first_size} megabytes, and {second}, {second_size} megabytes? Seesay "
        "needs the first. The second also describes drawings and products better."
    ).format(
        first=first,
        second=second,
        first_size=megabytes(first_size),
        second_size=megabytes(second_size),
    )


def needs_consent() -> str:
    # Translators: keep --yes.
    return _("Nothing was downloaded. Add --yes to agree to the download.")


def downloaded(percent: int) -> str:
    # Translators: progress of a download.
    return _("Downloaded {percent} percent.").format(percent=percent)


def preparing() -> str:
    # Translators: follows a download.
    return _("Preparing the model.")


def installed(title: str) -> str:
    # Translators: {title} names a model, such as "the picture encoder".
    return _("Installed {title}.").format(title=title)


def already_installed(title: str) -> str:
    # Translators: {title} names a model, such as "the picture encoder".
    return _("Already installed: {title}.").format(title=title)


def removed(name: str) -> str:
    # Translators: {name} is the short name of a model.
    return _("Removed {name}.").format(name=name)


def state_name(state: str) -> str:
    return {
        # Translators: the state of a model in a list.
        "installed": _("installed"),
        # Translators: the state of a model in a list.
        "missing": _("not installed"),
        # Translators: the state of a model in a list.
        "damaged": _("damaged"),
        # Translators: the state of a model in a list.
        "newer": _("needs a newer Seesay"),
    }[state]


def own_title() -> str:
    # Translators: names a model that the user trained, as in "Installed {title}."
    return _("your own model")


def may_look_up(language: str) -> str:
    # Translators: {language} is a language's own name, such as "Deutsch".
    return _(
        "Look on the internet for the language {language}? I will say its size before downloading."
    ).format(language=language)
