"""Seesay as pip installs it, outside the checkout."""

import os
import sys
import zipfile

import pytest

from tests.installer.programs import ROOT, run

PACKAGES = ("desktop_app", "engine", "resources", "training", "seesay.py")


@pytest.mark.slow
def test_a_wheel_and_a_git_install_describe_a_photograph(tmp_path, home, samples):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    wheel = next(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed >= set(run("git", "ls-files", *PACKAGES, cwd=ROOT).splitlines())
    assert {name.partition("/")[0] for name in packed} == set(PACKAGES)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    outside = {"cwd": tmp_path, "env": os.environ | {"SEESAY_HOME": str(home), "PYTHONPATH": ""}}
    for source in (wheel, f"git+{ROOT.as_uri()}"):
        run(programs / "pip", "install", "--no-compile", source, **outside)
        assert "cat" in run(programs / "seesay", "describe", samples / "cat.jpg", **outside)
        assert "alt" in run(programs / "seesay", "--help", **outside)  # imports every command
        assert "torch" not in run(programs / "pip", "list", **outside)
        run(programs / "pip", "uninstall", "--yes", "seesay", **outside)
