"""The model for questions, kept in the cache so that the default home stays without it."""

from pathlib import Path

from seesay_engine.home import cache_folder
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.maths.package import MATHS
from seesay_engine.models.store.package import Package
from seesay_engine.models.store.store import Store

# Read at import, since tests go on to point SEESAY_HOME at empty folders.
HOME = cache_folder() / "test-answers"
_USUAL = Store()


def answers_store() -> Store:
    """A store with the encoder and the model for questions, which is downloaded the first time."""
    return _store_with(HOME, ANSWERS)


def maths_store() -> Store:
    """The same with the model for formulas, which other tests must not find installed."""
    return _store_with(HOME.with_name("test-maths"), MATHS)


def _store_with(home: Path, model: Package) -> Store:
    store = Store(home / "models")
    for package in (model, *model.companions):
        if not store.is_current(package):
            store.install(package, lambda _done, _total: None)
    if not store.is_current(ENCODER):
        (store.root / ENCODER.name).unlink(missing_ok=True)
        (store.root / ENCODER.name).symlink_to(_USUAL.folder(ENCODER))
    return store


def install_answers(home: Path) -> None:
    """Make the model for questions available in the SEESAY_HOME `home`."""
    for package in (ANSWERS, *ANSWERS.companions):
        (home / "models" / package.name).symlink_to(answers_store().folder(package))
