"""Why weights cannot be used, be they ours or the user's own."""

from seesay_engine.catalogue import _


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


def shipped_model_unusable(folder: str) -> str:
    # Translators: about a model that comes with the program.
    return _("The model in {folder} is missing or damaged. Install Seesay again.").format(
        folder=folder
    )


def wrong_encoder(folder: str, fits: str, have: str) -> str:
    # Translators: {fits} and {have} are technical names of models.
    return _(
        "The model in {folder} was trained for the encoder {fits}, but Seesay uses {have}. "
        "Train it again on Seesay's encoder."
    ).format(folder=folder, fits=fits, have=have)
