import pytest

from seesay_app.cli.main import main
from seesay_engine.jobs.questions import server as servers


@pytest.fixture(autouse=True)
def no_real_server(monkeypatch):
    monkeypatch.setattr(servers, "USUAL_ADDRESSES", ())
    monkeypatch.delenv("SEESAY_SERVER", raising=False)
    monkeypatch.delenv("SEESAY_SERVER_MODEL", raising=False)


@pytest.fixture
def ask(capsys, monkeypatch, home):
    """Run `seesay ask` in this process, where it knows of no server but the test's own."""
    monkeypatch.setenv("SEESAY_HOME", str(home))

    def run(*arguments):
        return main(["ask", *map(str, arguments)]), *capsys.readouterr()

    return run
