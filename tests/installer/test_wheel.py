"""Seesay as others will get it: from a wheel, from git, and on Windows Python."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from engine.home import cache_folder

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, input=b"", **options)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode()


def test_a_wheel_and_a_git_install_describe_a_photograph(tmp_path, home, samples):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = os.environ | {"SEESAY_HOME": str(home), "PYTHONPATH": ""}
    for source in (next(tmp_path.glob("*.whl")), f"git+{ROOT.as_uri()}"):
        run(programs / "pip", "install", "--no-compile", source, env=environment)
        said = run(
            programs / "seesay", "describe", samples / "cat.jpg", cwd=tmp_path, env=environment
        )
        assert "cat" in said
        assert "torch" not in run(programs / "pip", "list", env=environment)
        run(programs / "pip", "uninstall", "--yes", "seesay", env=environment)


@pytest.fixture(scope="module")
def windows_python():
    if not (shutil.which("wine") and shutil.which("micromamba")):
        pytest.skip("needs wine and micromamba")
    folder = cache_folder() / "wine"
    environment = os.environ | {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=",
        "DISPLAY": "",
    }
    if not (folder / "ready").exists():
        shutil.rmtree(folder, ignore_errors=True)
        run(
            "micromamba",
            "create",
            "--yes",
            "--platform",
            "win-64",
            "--prefix",
            folder / "python",
            "--channel",
            "conda-forge",
            "python=3.11",
        )
        needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
            "dependencies"
        ]
        # Qt does not start under Wine, and some of rapidocr's needs come only as source.
        needs = [
            need
            for need in needs
            if ";" not in need and not need.startswith(("PySide6", "pyttsx3", "rapidocr"))
        ]
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-compile",
            "--platform",
            "win_amd64",
            "--only-binary=:all:",
        ]
        pip += ["--python-version", "3.11", "--target", folder / "python/Lib/site-packages"]
        run(*pip, *needs)
        run(*pip, "--no-deps", "rapidocr~=3.10.0")
        run("winecfg", "-v", "win10", env=environment)
        (folder / "ready").touch()
    return folder / "python" / "python.exe", environment


def test_the_command_line_on_windows_python(windows_python, home, samples):
    python, environment = windows_python
    shutil.copy(samples / "cat.jpg", home / "chat préféré 猫.jpg")
    environment = environment | {
        "SEESAY_HOME": f"Z:{home}",
        "PYTHONPATH": f"Z:{ROOT}",
        "LC_ALL": "C.UTF-8",
    }

    def seesay(*arguments):
        return json.loads(
            run(
                "wine", python, "-m", "desktop_app", *arguments, "--json", cwd=home, env=environment
            )
        )

    described = seesay("describe", "chat préféré 猫.jpg")
    assert (described["source"], described["kind"]) == ("chat préféré 猫.jpg", "photo")
    assert "cat" in described["caption"]
    assert "cat" in seesay("edit", "chat préféré 猫.jpg", "A close up of a horse")["edited"]
