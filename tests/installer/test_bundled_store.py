"""The store inside the desktop bundle, which is read and never written."""

import os

import pytest

from seesay_engine.errors import SeesayError
from seesay_engine.models.store.package import Package
from seesay_engine.models.store.store import Store

TOY = Package("toy", lambda: "a toy", "1", ())


def install(store):
    with store.installing(TOY.name, TOY.revision) as draft:
        (draft / "weights").write_bytes(b"sound")


@pytest.fixture
def store(tmp_path):
    install(Store(tmp_path / "bundle"))
    return Store(tmp_path / "own", bundled=tmp_path / "bundle")


def test_a_bundled_model_is_used_where_it_lies_and_cannot_be_removed(store, tmp_path):
    assert store.folder(TOY) == tmp_path / "bundle" / "toy"
    with pytest.raises(SeesayError, match="part of Seesay"):
        store.remove("toy")
    assert not store.root.exists()


def test_only_a_thorough_check_hashes_it_and_installing_mends_it(store):
    weights = store.folder(TOY) / "weights"
    weights.write_bytes(b"wrong")
    os.utime(weights, (1, 1))
    assert store.state("toy") == "installed"
    assert store.state("toy", thorough=True) == "damaged"
    install(store)
    assert store.folder(TOY) == store.root / "toy"
