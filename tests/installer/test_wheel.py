"""Seesay as pip installs it, outside the checkout."""

import os
import sys
import zipfile

import pytest

from rig import ROOT
from tests.installer.programs import run

FOLDERS = ("desktop_app", "engine", "resources", "training")
PACKAGES = {"seesay", "seesay_app", "seesay_engine", "seesay_resources", "seesay_training"}


@pytest.mark.slow
def test_a_wheel_and_a_git_install_describe_a_photograph(tmp_path, home, samples):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    wheel = next(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    tracked = run("git", "ls-files", *FOLDERS, cwd=ROOT).splitlines()
    assert packed >= {name.partition("/")[2] for name in tracked}
    assert {name.partition("/")[0] for name in packed} == PACKAGES
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    outside = {"cwd": tmp_path, "env": os.environ | {"SEESAY_HOME": str(home), "PYTHONPATH": ""}}
    for name in FOLDERS:
        (tmp_path / f"{name}.py").write_text("raise SystemExit('a file of the user')")
    for source in (wheel, f"git+{ROOT.as_uri()}"):
        run(programs / "pip", "install", "--no-compile", source, **outside)
        assert "cat" in run(programs / "seesay", "describe", samples / "cat.jpg", **outside)
        assert "alt" in run(programs / "seesay", "--help", **outside)  # imports every command
        run(programs / "python", "-c", "import seesay", **outside)
        assert "torch" not in run(programs / "pip", "list", **outside)
        run(programs / "pip", "uninstall", "--yes", "seesay", **outside)
