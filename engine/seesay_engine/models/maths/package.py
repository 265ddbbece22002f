"""The pinned checkpoint of the model for formulas. It has SmolVLM's architecture."""

from seesay_engine.catalogue import _
from seesay_engine.models.answers.package import TOKENISER, WEIGHTS, convert
from seesay_engine.models.store.package import Package, hub_file

REPOSITORY = "ibm-granite/granite-docling-258M"
REVISION = "cfc93c2fafd4b19bc7ea2f4206d4579d0ab9de6a"


def _title() -> str:
    # Translators: the name of an optional model.
    return _("the model that reads formulas")


_FILES = (
    (TOKENISER, "673ef3c60759806916ebf37c5d9b79f7ffd53a1419f1ebd75bfec8f177c2b1b3", 7_153_134),
    (WEIGHTS, "1cdad234deb1cde18ee6a586f849057f19851daf1fedce2e40aff791dbe46f61", 515_093_104),
)
MATHS = Package(
    "maths",
    _title,
    f"{REPOSITORY}@{REVISION}",
    tuple(hub_file(REPOSITORY, REVISION, *file) for file in _FILES),
    convert,
)
