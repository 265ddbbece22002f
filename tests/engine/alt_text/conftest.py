import pytest

from seesay_app.cli.main import main
from tests.engine.alt_text.sites import Folder


@pytest.fixture(autouse=True)
def own_home(home, monkeypatch):
    """Keeps the cache and the undo record of each test apart."""
    monkeypatch.setenv("SEESAY_HOME", str(home))


@pytest.fixture
def site(tmp_path, models, samples):
    return Folder(tmp_path / "my site é", models, samples)


@pytest.fixture
def alt(capsys):
    """Runs `seesay alt` in this process, and gives its status and all that it printed."""

    def run(*arguments):
        status = main(["alt", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run
