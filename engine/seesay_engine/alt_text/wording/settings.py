"""What is wrong with a file of settings for alt text."""

from seesay_engine.catalogue import _


def not_toml(reason: str) -> str:
    # Translators: follows the name of a file. {reason} is in English, and names a line.
    return _("This is not valid TOML: {reason}. Mend that line.").format(reason=reason)


def unknown(key: str, choices: str) -> str:
    # Translators: follows the name of a settings file. {choices} lists names of settings.
    return _("There is no setting {key} here. Use {choices}.").format(key=key, choices=choices)


def wrong_kind(key: str, example: str) -> str:
    # Translators: follows the name of a settings file.
    return _("{key} has the wrong kind of value. Write it like {key} = {example}").format(
        key=key, example=example
    )


def too_deep() -> str:
    # Translators: follows the name of a settings file.
    return _("Its brackets are nested too deeply. Write each setting as a plain list or value.")
