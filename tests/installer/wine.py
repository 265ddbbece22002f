"""Windows Python under Wine, with Seesay's libraries. It is kept in the cache folder."""

import hashlib
import os
import shutil
import sys

import pytest

from rig import ROOT, WINE_PYTHONPATH
from seesay_engine.home import cache_folder
from tests.installer.programs import run

_FOLDER = cache_folder() / "wine"


@pytest.fixture(scope="session")
def windows_python():
    """The path of python.exe, and the environment for `wine`."""
    if not (shutil.which("wine") and shutil.which("micromamba")):
        pytest.skip("needs wine and micromamba")
    environment = os.environ | {
        "WINEPREFIX": str(_FOLDER / "prefix"),
        "WINEDEBUG": "-all",
        # Wine's d3d11 aborts at Graphics Capture, and its debugger would wait for a click.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,d3d11,winedbg.exe=",
        "DISPLAY": "",
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": WINE_PYTHONPATH,
    }
    python, project = _FOLDER / "python", ROOT / "pyproject.toml"
    if not (_FOLDER / "created").exists():
        shutil.rmtree(_FOLDER, ignore_errors=True)
        run(
            *("micromamba", "create", "--yes", "--platform", "win-64", "--prefix", python),
            *("--channel", "conda-forge", "python=3.11"),
        )
        run("winecfg", "-v", "win10", env=environment)
        (_FOLDER / "created").touch()
    installed = _FOLDER / hashlib.sha256(project.read_bytes()).hexdigest()
    if not installed.exists():
        # Unlike pip, uv chooses dependencies for a system other than its own.
        run(
            *(sys.executable, "-m", "uv", "pip", "install", "--requirements", project),
            *("--python-platform", "windows", "--python-version", "3.11", "--only-binary=:all:"),
            *("--target", python / "Lib" / "site-packages", "--python", sys.executable),
        )
        installed.touch()
    yield python / "python.exe", environment
    run("wineserver", "--wait", env=environment)
