import pytest

from tests.engine.jobs.alt_text.sites import Folder


@pytest.fixture(autouse=True)
def own_home(home, monkeypatch):
    """Keeps the cache and the undo record of each test apart."""
    monkeypatch.setenv("SEESAY_HOME", str(home))


@pytest.fixture
def site(tmp_path, models, samples):
    return Folder(tmp_path / "my site é", models, samples)
