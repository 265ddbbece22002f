"""What is said about a model that the user trained."""

from engine.wording.catalogue import _


def title() -> str:
    # Translators: names a model that the user trained, as in "Installed {title}."
    return _("your own model")


def unusable(name: str) -> str:
    # Translators: keep the command.
    return _(
        'Your own model is damaged. Install it again, or run "seesay models remove {name}" to go '
        "back to Seesay's."
    ).format(name=name)


def not_loadable(folder: str) -> str:
    # Translators: about a model that the user trained. Keep the command.
    return _(
        'The model in {folder} is incomplete, damaged or from a newer Seesay. Run "seesay-train '
        'export" again.'
    ).format(folder=folder)
