"""The tests on Windows Python, and the Windows bundle, under Wine."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from installer.nvda_addon import build_addon
from rig import ROOT
from rig.desktop.session import wait_for
from rig.windows.python import PYTHON, windows
from tests.installer.jobs import JOBS
from tests.installer.programs import run


def test_the_nvda_add_on_holds_its_manifest_and_plug_in(tmp_path):
    with zipfile.ZipFile(build_addon(tmp_path)) as addon:
        assert re.search(r"(?m)^version = \d+\.\d+\.\d+$", addon.read("manifest.ini").decode())
        assert b"class GlobalPlugin" in addon.read("globalPlugins/seesay/__init__.py")
        assert "globalPlugins/seesay/pipe.py" in addon.namelist()


@pytest.mark.slow
def test_the_windows_suite_passes():
    report = run(sys.executable, "-m", "rig.windows", cwd=ROOT)
    assert int(re.search(r"(\d+) passed", report)[1]) >= 100


@pytest.mark.slow
def test_the_bundle_works_with_no_python_and_no_network(tmp_path):
    with windows() as environment:
        freeze = "import installer.package as p; p.BUILD.mkdir(exist_ok=True); p.freeze()"
        # conda-forge keeps Python's own libraries apart, where PyInstaller does not look.
        libraries = {"WINEPATH": f"Z:{PYTHON.parent}/Library/bin"}
        run("wine", PYTHON, "-c", freeze, cwd=ROOT, env=environment | libraries)
        run("wineserver", "--wait", env=environment)
        bundle = shutil.move(ROOT / "build" / "bundle" / "seesay", tmp_path / "Seesay")
        # Windows has Microsoft's C library. Wine's own lacks functions that NumPy calls.
        shutil.copy(PYTHON.with_name("ucrtbase.dll"), bundle)
        (home := tmp_path / "Zoë 李").mkdir()
        bare = {name: value for name, value in environment.items() if "PYTHON" not in name}
        inside = {"cwd": home, "env": bare | {"SEESAY_HOME": f"Z:{home}"}}
        offline = ("unshare", "--net", "wine")

        def seesay(*arguments, status=0):
            return run(*offline, bundle / "seesay.exe", *arguments, status=status, **inside)

        for job in JOBS:
            job(seesay, home)
        app = subprocess.Popen([*offline, bundle / "seesay-app.exe"], **inside)
        log = home / "seesay.log"
        wait_for(lambda: log.exists() and "action show" in log.read_text("utf-8"))
        seesay("app", "quit")
        assert app.wait(120) == 0
