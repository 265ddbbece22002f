"""The archive for any Linux, around a bundle that only says its name."""

import configparser
import os
import shlex
import sys

import pytest

from installer.package import linux_archive
from tests.installer.programs import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the archive is for Linux")


def script(path, line):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o700)


@pytest.fixture
def install(tmp_path):
    for name in ("seesay", "seesay-app"):
        script(tmp_path / "bundle" / name, f"echo {name}")
    run("tar", "--extract", "--file", linux_archive(tmp_path / "bundle", tmp_path), cwd=tmp_path)
    (unpacked,) = tmp_path.glob("seesay-*/install.sh")
    env = {"HOME": str(tmp_path / "Zoë's 100% home"), "PATH": f"{tmp_path}/bin:{os.defpath}"}
    return lambda *arguments, path=unpacked: run(path, *arguments, env=env)


def test_it_installs_twice_and_removing_keeps_the_users_data(install, tmp_path):
    local = tmp_path / "Zoë's 100% home" / ".local"
    install()
    (kept := local / "share" / "Seesay").mkdir()
    (kept / "history.json").touch()
    install(path=local / "lib/seesay/install.sh")
    assert run(local / "bin/seesay") == "seesay\n"
    entry = configparser.ConfigParser()  # which reads %% as desktop entries do
    entry.read(local / "share/applications/app.seesay.Seesay.desktop", "utf-8")
    assert run(*shlex.split(entry["Desktop Entry"]["Exec"])) == "seesay-app\n"
    install("--remove")
    left = [path for path in local.rglob("*") if path.is_symlink() or path.is_file()]
    assert left == [kept / "history.json"]


def test_on_fedora_it_names_only_the_missing_packages(install, tmp_path):
    script(tmp_path / "bin" / "dnf", "exit 1")
    script(tmp_path / "bin" / "rpm", 'test "$4" != portaudio')
    assert install().endswith("sudo dnf install portaudio\n")
