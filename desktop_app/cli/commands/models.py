"""seesay models: list, install and remove."""

import argparse
from pathlib import Path

from desktop_app.cli.console import agrees, download_progress, show, tell
from engine.encoding.package import ENCODER
from engine.errors import SeesayError
from engine.known_models import KNOWN
from engine.store.package import Package
from engine.store.store import Store
from engine.wording import store as words

SUMMARY = "list, install or remove models"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="show each model and its state")
    install = actions.add_parser("install", help="download a model, or take it from a folder")
    install.add_argument("what", nargs="?", default=ENCODER.name, metavar="NAME|FILE|FOLDER")
    install.add_argument("--yes", action="store_true", help="agree to the download")
    actions.add_parser("remove", help="delete a model").add_argument("name", metavar="NAME")


def run(options: argparse.Namespace) -> int:
    store = Store()
    if options.action == "list":
        for name in dict.fromkeys([*KNOWN, *store.names()]):
            title = f", {KNOWN[name].title()}" if name in KNOWN else ""
            show(f"{name}{title}: {words.state_name(store.state(name))}")
    elif options.action == "remove":
        store.remove(options.name)
        tell(words.removed(options.name))
    elif options.what in KNOWN:
        _download(store, KNOWN[options.what], agreed=options.yes)
    else:
        _install_from(store, Path(options.what))
    return 0


def _download(store: Store, package: Package, *, agreed: bool) -> None:
    if store.is_current(package, thorough=True):
        tell(words.already_installed(package.title()))
        return
    if not (agreed or agrees(words.offer(package.title(), package.download_size))):
        raise SeesayError(words.needs_consent())
    store.install(package, download_progress())
    tell(words.installed(package.title()))


def _install_from(store: Store, path: Path) -> None:
    folder = path.parent if path.is_file() else path
    found = [package for package in KNOWN.values() if package.is_in(folder)]
    if not found:
        raise SeesayError(words.unknown(str(path)))
    for package in found:
        tell(words.preparing())
        store.install(package, download_progress(), folder)
        tell(words.installed(package.title()))
