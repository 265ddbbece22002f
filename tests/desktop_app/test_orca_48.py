"""The desktop tests again, with the Orca that Debian 13 has."""

import os
import sys

import pytest

from rig import ROOT
from rig.debian13 import programs
from tests.installer.programs import run


@pytest.mark.slow
def test_the_desktop_tests_pass_with_orca_48():
    folder = programs("orca", "orca")
    environment = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"}
    assert "version 48." in run(folder / "orca", "--version")
    tests = (ROOT / "tests" / "desktop_app").rglob("test_*.py")
    with_orca = [
        path for path in tests if "rig.desktop.orca " + "import" in path.read_text("utf-8")
    ]
    assert len(with_orca) >= 3
    run(sys.executable, "-m", "pytest", *with_orca, cwd=ROOT, env=environment)
    reader = ROOT / "tests" / "desktop_app" / "end_to_end" / "test_reader.py"
    chosen = ("-m", "slow", "-k", "pauses or silence")
    run(sys.executable, "-m", "pytest", reader, *chosen, cwd=ROOT, env=environment)
