"""What is said while getting, checking and removing models."""

from seesay_engine.catalogue import _
from seesay_engine.models.store.package import Package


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
