import pytest

from rig.built_packs import install_pack
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store


@pytest.fixture(autouse=True)
def argos_folder(tmp_path, monkeypatch):
    """Hide any packs that this machine's owner has installed for Argos."""
    monkeypatch.setenv("ARGOS_PACKAGES_DIR", str(tmp_path / "argos"))
    return tmp_path / "argos"


@pytest.fixture(scope="session")
def packed(tmp_path_factory):
    """Models with packs to German and Romanian and from German, in a non-ASCII folder."""
    home = tmp_path_factory.mktemp("packs") / "Zoë 李"
    for pair in (("en", "de"), ("en", "ro"), ("de", "en")):
        install_pack(home, *pair)
    return Models(Store(home / "models"))


@pytest.fixture
def bare(tmp_path):
    return Models(Store(tmp_path / "Zoë 李" / "models"))
