"""What is said about languages, their packs and translations."""

from seesay_engine.catalogue import _


def unknown_language(text: str) -> str:
    # Translators: {text} is what the user typed. Keep the command.
    return _(
        '"{text}" is not a language that Seesay knows. Give a code such as de or es. Run "seesay '
        'models list --languages" for them all.'
    ).format(text=text)


def no_pack(language: str, code: str) -> str:
    # Translators: {language} is a name such as "German". Keep the command.
    return _(
        "The language pack for {language} is not installed. Choose the language in Seesay's "
        'window, or run "seesay models install {code}".'
    ).format(language=language, code=code)


def going_on_in_english() -> str:
    # Translators: follows the reason why nothing can be translated.
    return _("Going on in English.")


def translated_from(language: str) -> str:
    # Translators: comes before text that was read. {language} is a name such as "German".
    return _("Translated from {language}.").format(language=language)


def untranslated(language: str) -> str:
    # Translators: comes before text that was read. {language} is a name such as "German".
    return _("The text is in {language}.").format(language=language)


def unfaithful(fault: str) -> str:
    return {
        # Translators: why a text is left untranslated.
        "empty": _("The translation came out empty, so here is the original."),
        # Translators: why a text is left untranslated.
        "repeats": _("The translation repeated itself, so here is the original."),
        # Translators: why a text is left untranslated. A figure is a number.
        "figure": _("The translation changed a figure, so here is the original."),
        # Translators: why a text is left untranslated. An address is for the web or e-mail.
        "address": _("The translation changed an address or command, so here is the original."),
    }[fault]


def too_long(limit: int) -> str:
    # Translators: {limit} is a number.
    return _("The text is longer than {limit} characters. Translate it in parts.").format(
        limit=limit
    )


def damaged_pack(folder: str, code: str) -> str:
    # Translators: keep the command.
    return _(
        'The language pack in {folder} is damaged. Delete that folder, and run "seesay models '
        'install {code}".'
    ).format(folder=folder, code=code)


def not_a_pack(name: str) -> str:
    # Translators: {name} is a file name. Argos is the name of a translation program.
    return _(
        "{name} is damaged or is not the right Argos language pack, so it was not installed. "
        "Download it again."
    ).format(name=name)


def cannot_read_pack(path: str, error: OSError) -> str:
    # Translators: {reason} comes from the operating system.
    return _("Seesay cannot read {path}: {reason}. Check the file, and try again.").format(
        path=path, reason=error.strerror or error
    )


def cannot_save(folder: str, error: OSError) -> str:
    # Translators: {reason} comes from the operating system.
    return _(
        "The download cannot be saved in {folder}: {reason}. Free some space, and try again."
    ).format(folder=folder, reason=error.strerror or error)


def index_unreachable(host: str) -> str:
    # Translators: {host} is the name of a server. Keep the command and ".argosmodel".
    return _(
        "The language pack could not be fetched from {host}. Check the network and try again. With"
        ' no network, copy its .argosmodel file here and run "seesay models install FILE".'
    ).format(host=host)


def not_in_index(language: str) -> str:
    # Translators: {language} is a name such as "German". Keep the command.
    return _(
        'Argos has no pack for {language}. Run "seesay models list --languages" for those that it '
        "has."
    ).format(language=language)


def language_title(language: str) -> str:
    # Translators: names a model. {language} is a language's own name, such as "Deutsch".
    return _("the language {language}").format(language=language)


def pack_title(source: str, target: str) -> str:
    # Translators: names a model. {source} and {target} are names of languages.
    return _("the language pack from {source} to {target}").format(source=source, target=target)


def no_argos() -> str:
    # Translators: keep the command, SEESAY_TRANSLATOR and "argostranslate".
    return _(
        'SEESAY_TRANSLATOR asks for argostranslate, which is not installed. Run "pip install '
        'seesay[argos]", or unset it.'
    )
