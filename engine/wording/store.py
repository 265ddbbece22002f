"""What is said while getting, checking and removing models."""

from engine.store.package import Package
from engine.wording.catalogue import _


def encoder_title() -> str:
    # Translators: the name of the model that looks at pictures.
    return _("the picture encoder")


def megabytes(size: int) -> int:
    return max(1, round(size / 10**6))


def unusable(package: Package, state: str) -> str:
    if state == "newer":
        # Translators: {title} names a model, such as "the picture encoder".
        return _("A newer Seesay installed {title}. Update Seesay to use it.").format(
            title=package.title()
        )
    if state != "missing":
        return damaged(package)
    # Translators: {title} names a model, such as "the picture encoder". Keep the commands.
    return _(
        'Seesay needs {title}. Run "seesay models install {name}" to download {size} megabytes. '
        'With no network, save these files in a folder and run "seesay models install FOLDER": '
        "{urls}"
    ).format(
        title=package.title(),
        name=package.name,
        size=megabytes(package.download_size),
        urls=" ".join(file.url for file in package.files),
    )


def damaged(package: Package) -> str:
    # Translators: {title} names a model, such as "the picture encoder". Keep the command.
    return _(
        'The files of {title} are damaged. Run "seesay models install {name}" to replace them.'
    ).format(title=package.title(), name=package.name)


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


def download_failed(host: str, status: int | None) -> str:
    if status:
        # Translators: {status} is a number such as 404.
        return _(
            "The server {host} refused the download, with status {status}. Try again later."
        ).format(host=host, status=status)
    # Translators: {host} is the name of a server. Keep the command.
    return _(
        "The download from {host} stopped. Check the network and try again: it will carry on where "
        'it stopped. With no network, copy the files to a folder and run "seesay models install '
        'FOLDER".'
    ).format(host=host)


def wrong_download(name: str) -> str:
    # Translators: {name} is a file name.
    return _("The download of {name} arrived damaged, and was deleted. Try again.").format(
        name=name
    )


def wrong_source(path: str, url: str) -> str:
    # Translators: {path} is a file on this computer and {url} a web address.
    return _("{path} is missing or is not the expected file. Get it from {url}").format(
        path=path, url=url
    )


def disk_full(folder: str) -> str:
    # Translators: keep SEESAY_HOME, the name of a setting.
    return _(
        "The disk that holds {folder} is full. Free some space, or set SEESAY_HOME to a folder on "
        "another disk, and try again."
    ).format(folder=folder)


def cannot_write(folder: str, error: OSError) -> str:
    # Translators: {reason} comes from the operating system. Keep SEESAY_HOME.
    return _(
        "Seesay cannot write in {folder}: {reason}. Set SEESAY_HOME to a folder that you can write"
        " in."
    ).format(folder=folder, reason=error.strerror or error)


def busy(name: str) -> str:
    # Translators: {name} is the short name of a model.
    return _("Another Seesay is installing {name}. Wait for it to finish.").format(name=name)


def not_installed(name: str) -> str:
    # Translators: {name} is what the user typed. Keep the command.
    return _('No model named {name} is installed. Run "seesay models list" for the names.').format(
        name=name
    )


def bundled(name: str) -> str:
    # Translators: {name} is a model's name, such as encoder.
    return _("The model {name} is part of Seesay, and goes when Seesay is uninstalled.").format(
        name=name
    )


def unknown(name: str) -> str:
    # Translators: {name} is what the user typed. Keep the command.
    return _(
        "{name} is not a model's name, nor a file or folder that holds a model. Run \"seesay "
        'models list" for the names.'
    ).format(name=name)


def offer(title: str, size: int) -> str:
    # Translators: asks for consent. {title} names a model, such as "the picture encoder".
    return _("Download {title}, {size} megabytes?").format(title=title, size=megabytes(size))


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
