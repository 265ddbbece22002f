"""The README's commands, in a clean Debian that has only Python and git."""

import os
import shutil
from pathlib import Path

import pytest

from rig import ROOT
from tests.installer.debian_root import DebianRoot
from tests.installer.programs import run

pytestmark = pytest.mark.slow

BOOTSTRAP = ("python3", "installer/bootstrap.py")
DESCRIBE = (*BOOTSTRAP, "run", "describe", "tests/samples/cat.jpg")
# How this machine reaches its registries.
SETTINGS = ("PIP_", "HF_HUB_", "HF_ENDPOINT", "REQUESTS_CA_BUNDLE", "SSL_CERT_FILE")


@pytest.fixture(scope="module")
def in_clone(tmp_path_factory):
    root = DebianRoot(tmp_path_factory.mktemp("clone") / "root")
    folders = ("/usr/local/share/ca-certificates", *os.environ.get("PIP_FIND_LINKS", "").split())
    root.take(*(folder for folder in folders if Path(folder).is_dir()))
    root.run(
        "apt-get", "install", "--yes", "--no-install-recommends", "python3", "git", network=True
    )
    run("git", "clone", ROOT, root.path / "seesay")
    settings = [
        f"{name}={value}" for name, value in os.environ.items() if name.startswith(SETTINGS)
    ]

    def inside(*command, network=True):
        return root.run("HOME=/root", *settings, *command, folder="/seesay", network=network)

    yield inside
    shutil.rmtree(root.path)


def test_run_sets_all_up_once_and_then_needs_no_network(in_clone):
    (said,) = in_clone(*DESCRIBE).splitlines()
    assert "cat" in said
    assert in_clone(*DESCRIBE, network=False).strip() == said
    assert in_clone("git", "status", "--short") == ""


def test_test_brings_the_desktop_and_the_training_tools(in_clone):
    chosen = ("tests/desktop_app/capture/test_x11.py", "tests/training/test_scores.py")
    summary = in_clone(*BOOTSTRAP, "test", *chosen).splitlines()[-1]
    assert "passed" in summary
    assert "skipped" not in summary
