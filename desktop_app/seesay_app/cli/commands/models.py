"""seesay models: list, install and remove."""

import argparse
from pathlib import Path

from seesay_app.cli.console import agrees, download_progress, show, tell
from seesay_app.wording import models as words
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.own_model import holds_model, install_own
from seesay_engine.models import own
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.known import KNOWN
from seesay_engine.models.store.package import Package
from seesay_engine.models.store.store import Store

SUMMARY = "list, install or remove models"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", help="show each model and its state")
    listing.add_argument("--languages", action="store_true", help="show each language instead")
    install = actions.add_parser(
        "install", help="download a model or a language, or take it from a file or folder"
    )
    install.add_argument("what", nargs="?", default=ENCODER.name, metavar="NAME|FILE|FOLDER")
    install.add_argument("--yes", action="store_true", help="agree to the download")
    actions.add_parser("remove", help="delete a model").add_argument("name", metavar="NAME")


def run(options: argparse.Namespace) -> int:
    from seesay_engine.models.translation.languages import find_language

    store = Store()
    if options.action == "list":
        (_list_languages if options.languages else _list_models)(store)
    elif options.action == "remove":
        _remove(store, options.name)
    elif options.what in KNOWN:
        _download(store, KNOWN[options.what], agreed=options.yes)
    # A folder comes first, since a name such as my-model also reads as a language's tag.
    elif not _install_from(store, path := Path(options.what)):
        if path.suffix or not (language := find_language(options.what)):
            raise SeesayError(words.unknown(options.what))
        _download_language(store, language, agreed=options.yes)
    return 0


def _list_models(store: Store) -> None:
    from seesay_engine.models.translation.packs import installed_packs

    titles = {name: package.title() for name, package in KNOWN.items()}
    titles[own.NAME] = words.own_title()
    states = {name: store.state(name) for name in [*KNOWN, *store.names()]}
    for pack in installed_packs(store).values():
        titles[pack.name] = pack.title()
        states.setdefault(pack.name, "installed")  # one that Argos keeps
    for name, state in states.items():
        title = f", {titles[name]}" if name in titles else ""
        show(f"{name}{title}: {words.state_name(state)}")


def _list_languages(store: Store) -> None:
    from seesay_engine.models.translation.choices import language_choices
    from seesay_engine.models.translation.languages import name_of

    for choice in language_choices(store):
        names = ", ".join(dict.fromkeys((choice.code, choice.name, name_of(choice.code))))
        show(f"{names}: {words.state_name('installed' if choice.installed else 'missing')}")


def _remove(store: Store, name: str) -> None:
    from seesay_engine.models.translation.choices import packs_of

    for each in packs_of(store, name) or [name]:
        store.remove(each)
        tell(words.removed(each))


def _need_consent(title: str, size: int, *, agreed: bool) -> None:
    if not (agreed or agrees(words.offer(title, size))):
        raise SeesayError(words.needs_consent())


def _download(store: Store, package: Package, *, agreed: bool) -> None:
    if store.is_current(package, thorough=True):
        tell(words.already_installed(package.title()))
        for companion in package.companions:
            _download(store, companion, agreed=agreed)
        return
    _need_consent(package.title(), package.download_size, agreed=agreed)
    store.install(package, download_progress())
    tell(words.installed(package.title()))


def _download_language(store: Store, language: str, *, agreed: bool) -> None:
    from seesay_engine.models.translation.index import accept, missing_pairs, offer_for
    from seesay_engine.models.translation.languages import own_name

    if missing_pairs(store, language) and not (
        agreed or agrees(words.may_look_up(own_name(language)))
    ):
        raise SeesayError(words.needs_consent())
    offer = offer_for(store, language)
    if not offer.packs:
        tell(words.already_installed(offer.title()))
        return
    _need_consent(offer.title(), offer.download_size, agreed=agreed)
    accept(store, offer, download_progress())
    tell(words.installed(offer.title()))


def _install_from(store: Store, path: Path) -> bool:
    """False if `path` holds nothing to install."""
    from seesay_engine.models.translation.install import install_file, pack_files

    if holds_model(path):
        install_own(store, path)
        tell(words.installed(words.own_title()))
        return True
    packs = pack_files(path)
    folder = path.parent if path.is_file() else path
    found = [package for package in KNOWN.values() if packs != [path] and package.is_in(folder)]
    for package in found:
        tell(words.preparing())
        store.install(package, download_progress(), folder)
        tell(words.installed(package.title()))
    for file in packs:
        tell(words.installed(install_file(store, file).title()))
    return bool(packs or found)
